use serde_json::json;

use super::*;

#[test]
fn two_pictures_of_one_name_are_both_kept() {
    let prompt = |data: &str| {
        let part =
            json!({ "type": "image_url", "image_url": format!("data:image/png;base64,{data}") });
        json!({ "role": "user", "content": [part], "attachments": ["image.png"] })
    };
    let file = json!({ "messages": [prompt("AQ=="), prompt("Ag==")] });
    let old = OldChat::exported(&file).unwrap();
    let rows = old.chat.messages.iter();
    let shown = Vec::from_iter(rows.map(|row| old.pictures[&row.detail.lost_files[0]].clone()));
    assert_eq!(shown, [[1], [2]]);
}
