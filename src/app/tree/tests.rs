use crate::app::testing::{Page, send};

#[test]
fn a_node_leads_to_the_cycle_that_placed_it_and_is_pointed_at_only_in_its_own_picture() {
    let mut page = Page::open("cycle=4&view=tree");
    send!(page, {"tree": {"pointAt": 1}});
    assert_eq!(page.0.status().pointed_node, Some(1));
    assert!(page.text("tree-caption").contains("ciclo 2"), "{}", page.text("tree-caption"));
    send!(page, {"drive": "step"});
    assert_eq!(page.0.status().pointed_node, None);
    assert!(send!(page, {"tree": {"goTo": 1}}));
    assert_eq!(page.cycle(), 2);
    assert!(!send!(page, {"tree": {"goTo": 999}}));
}
