//! What holds for every feature.

use strum::VariantArray;

use super::common::Tool;
use super::testing::Page;

#[test]
fn each_tool_has_one_feature_and_knows_whether_that_has_an_activity() {
    let page = Page::open("");
    for &tool in Tool::VARIANTS {
        let features = page.0.features.all().into_iter().filter(|feature| feature.tool() == Some(tool));
        let activities: Vec<bool> = features.map(|feature| feature.activity().is_some()).collect();
        assert_eq!(activities, [tool.has_activity()], "{tool:?}");
    }
}
