//! Tests of the page that `dps` writes, and of the map that `arena` draws.

use crate::sandbox::{Sandbox, shipped, stderr_of};
use std::{collections::BTreeMap, fs};

/// Reads `report.html`, and checks that it needs no other file and has no broken figure.
pub(crate) fn page(sandbox: &Sandbox) -> String {
    let page = fs::read_to_string(sandbox.path("report.html")).unwrap();
    for foreign in ["<script", "<link", "<img", "src=", "href=", "url(", "@import", "NaN"] {
        assert!(!page.contains(foreign), "{foreign}");
    }
    page
}

/// Reads `table.csv`, with each row's fields by their column.
pub(crate) fn table(sandbox: &Sandbox) -> Vec<BTreeMap<String, String>> {
    let mut reader = csv::Reader::from_path(sandbox.path("table.csv")).unwrap();
    reader.deserialize().map(Result::unwrap).collect()
}

#[test]
fn the_report_holds_what_dps_measures_on_a_crowd_on_a_boss_and_at_each_level() {
    let sandbox = Sandbox::new();
    let line = "dps --seconds 5 --give shark_shot:2,turtle_shell --give mole_quake";
    assert_eq!(sandbox.json(&format!("{line} --out report.html")), sandbox.json(line));
    let page = page(&sandbox);
    for targets in ["30", "boss"] {
        let line =
            format!("dps --seconds 5 --targets {targets} --give shark_shot:2 --give shark_shot:4");
        let builds = &sandbox.json(&line)["builds"];
        let [given, other] = [0, 1].map(|nth| builds[nth]["total"].as_f64().unwrap());
        for label in [format!("Shark Shot: {given:.0}"), format!("Level 4: {other:.0}")] {
            assert!(page.contains(&format!("<title>{label}</title>")), "no {label}");
        }
    }
}

#[test]
fn a_name_stays_text_in_the_report() {
    let sandbox = Sandbox::new();
    let shark = fs::read_to_string(shipped("data/content/artifacts/shark_shot.toml")).unwrap();
    let name = r#"'''</title><script>"R&D" 'x' &lt; 상어'''"#;
    sandbox.write("mod/content/artifacts/odd.toml", shark.replace("\"Shark Shot\"", name));
    sandbox.json("dps --mod mod --give odd --seconds 1 --out report.html");
    let text = "&lt;/title&gt;&lt;script&gt;&quot;R&amp;D&quot; &#39;x&#39; &amp;lt; 상어";
    let page = page(&sandbox);
    assert!(page.contains(text));
    assert_eq!(page.matches(text).count(), page.matches("상어").count());
}

#[test]
fn a_build_that_deals_nothing_still_gets_its_page() {
    let sandbox = Sandbox::new();
    sandbox.json("dps --give turtle_shell --seconds 1 --out report.html");
    let page = page(&sandbox);
    assert!(page.contains("Turtle Shell") && !page.contains("NaN") && !page.contains("inf"));
}

#[test]
fn the_report_goes_only_to_an_html_or_csv_file() {
    let message = stderr_of(&Sandbox::new().run("dps --give shark_shot --out shark_shot.toml"), 2);
    assert!(message.contains("must end in .html or .csv"), "{message}");
}

#[test]
fn the_map_marks_each_altar_and_pool_where_it_is() {
    let sandbox = Sandbox::new();
    let map = sandbox.json("arena --arena swamp --out map.png");
    let picture = image::open(sandbox.path("map.png")).unwrap().into_rgb8();
    let middle = f64::from(picture.height()) / 2.0;
    let scale = (middle - 28.0) / map["radius"].as_f64().unwrap();
    let colours = |kind: &str| -> Vec<[u8; 3]> {
        let zones = map["exclusions"].as_array().unwrap().iter().filter(|it| it["kind"] == kind);
        // The sample is offset by two pixels, to miss any line of the grid.
        let pixel =
            |metres: &serde_json::Value| (middle + metres.as_f64().unwrap() * scale) as u32 + 2;
        zones.map(|it| picture[(pixel(&it["position"][0]), pixel(&it["position"][1]))].0).collect()
    };
    assert_eq!(colours("altar"), [[255, 208, 70]; 3]);
    assert!(colours("pool").contains(&[0x7f, 0xe0, 0xff]), "no spring");
}
