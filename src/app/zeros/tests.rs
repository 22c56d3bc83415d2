use crate::app::testing::Page;
use crate::deduce::why_hopeless;
use crate::support::{check, games};

#[test]
fn what_zeri_says_is_true_of_the_oracles_counts() {
    assert!(["start=2,1", "end=1,1"].iter().all(|link| {
        let text = Page::open(&format!("{link}&view=zeros")).text("zeros");
        text.contains("tutte le caselle restano a 0") && !text.contains("diverso da 0")
    }));
    check(600, games(), |game| {
        let page = Page::open(&format!("{}&view=zeros", game.link()));
        let (text, finals) = (page.text("zeros"), game.finals());
        let ends = || game.cells().into_iter().filter(|&(x, y)| finals[y as usize - 1][x as usize - 1] > 0);
        let is_hopeless = why_hopeless(page.puzzle(), page.puzzle().opening()).is_some();
        assert_eq!(text.contains("tutte le caselle restano a 0"), is_hopeless);
        assert!(!is_hopeless || ends().count() == 0);
        assert!(!text.contains("casella chiara") || ends().all(|(x, y)| (x + y) % 2 == 0));
        assert!(!text.contains("casella scura") || ends().all(|(x, y)| (x + y) % 2 == 1));
        assert!(!text.contains("La partenza") || ends().all(|end| end != game.start && !game.path.contains(&end)));
    });
}
