//! Puts the page together from its files, as one document that needs nothing else.

use serde_json::{Map, Value, json};

const TEMPLATE: &str = include_str!("page.html");

const STYLES: &[&str] = &[
    include_str!("style/page.css"),
    include_str!("style/stage.css"),
    include_str!("style/transcript.css"),
    include_str!("style/notices.css"),
    include_str!("style/odds.css"),
    include_str!("style/phone.css"),
];

pub const FIGURES: &[&str] = &[
    include_str!("figures/ants.svg"),
    include_str!("figures/zombies.svg"),
    include_str!("figures/warriors.svg"),
    include_str!("figures/props.svg"),
    include_str!("figures/scenery.svg"),
];

/// Pairs each script with the name that the others import it by.
macro_rules! scripts {
    ($($file:literal),* $(,)?) => {
        &[$((concat!("viewer/", $file), include_str!(concat!("script/", $file)))),*]
    };
}

const SCRIPTS: &[(&str, &str)] = scripts! {
    "ants.js", "board.js", "controls.js", "dom.js", "effects.js", "ending.js", "fronts.js", "main.js",
    "motion.js", "notices.js", "odds.js", "orcs.js", "player.js", "portrait.js", "queue.js", "scoreboard.js",
    "sound.js", "spotlight.js", "stage.js", "status.js", "stream.js", "tag.js", "text.js", "trail.js",
    "transcript.js", "unit.js", "view.js",
};

/// The page that plays these frames, each given as JSON, with no server.
pub fn replay(frames: &[String]) -> String {
    page(&format!("[\n{}\n]", frames.join(",\n")))
}

/// The page that takes its frames from the server that sent it.
pub fn live() -> String {
    page("null")
}

fn page(frames: &str) -> String {
    // The frames go in last, so that a user's text is never taken for a slot.
    TEMPLATE
        .replace("/* styles */", &STYLES.concat())
        .replace("<!-- figures -->", &FIGURES.concat())
        .replace("{{imports}}", &inert(&import_map().to_string()))
        .replace("{{frames}}", &inert(frames))
}

/// Lets real modules import each other inside one file, which spares us a bundler.
fn import_map() -> Value {
    let imports: Map<_, _> = SCRIPTS.iter().map(|&(name, source)| (name.into(), data_url(source))).collect();
    json!({ "imports": imports })
}

fn data_url(source: &str) -> Value {
    let escaped = source.replace('%', "%25").replace('#', "%23").replace('\n', "%0A");
    format!("data:text/javascript;charset=utf-8,{escaped}").into()
}

/// The same JSON without `<`, the only character that could end the `<script>` around it.
fn inert(json: &str) -> String {
    json.replace('<', "\\u003c")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_replay_is_known_by_its_first_line() {
        assert_eq!(replay(&[]).lines().next(), Some("<!doctype html><!-- Skirmish transcript -->"));
    }

    #[test]
    fn a_users_text_comes_through_as_data() {
        let frame = json!({ "command": "load '</script><!-- figures -->{{imports}}'" });
        let page = replay(&[frame.to_string()]);
        let (_, rest) = page.split_once(r#"id="frames">"#).unwrap();
        let (frames, _) = rest.split_once("</script>").unwrap();
        assert_eq!(serde_json::from_str::<Value>(frames).unwrap(), json!([frame]));
    }
}
