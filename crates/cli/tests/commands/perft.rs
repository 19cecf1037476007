use crate::{assert_fails, output};

fn count(args: &[&str]) -> String {
    output(&[&["perft"], args].concat()).lines().last().unwrap().to_owned()
}

#[test]
fn the_count_stands_alone_on_the_last_line() {
    assert_eq!(count(&["0"]), "1");
    assert_eq!(count(&["5"]), "5140800");
    assert_eq!(count(&["2", "--rules", "six"]), "240");
}

#[test]
fn the_draw_count_does_not_cut_it_short() {
    let at = |quiet| {
        count(&["3", "--position", &format!("WW./.B./.../W...BW/.../B../B.W w 0 0 {quiet}")])
    };
    assert_eq!(at(49), at(0));
}

#[test]
fn faults_are_named() {
    assert_fails(&["perft"], 2, "DEPTH");
    assert_fails(&["perft", "2", "--rules", "chess"], 2, "colonial-plain");
    assert_fails(&["perft", "2", "--position", "... w 9 9 0"], 1, "7 rows");
}
