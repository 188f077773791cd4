//! Benchmarks of the built program. `cargo bench` runs all; `cargo bench -- odds` runs one.

mod analysis;
mod check;
mod class;
mod measure;
mod places;
mod puzzles;
mod scripts;

fn main() {
    let benchmarks: [(&str, fn()); 12] = [
        ("sqlite", scripts::beside_sqlite),
        ("history", scripts::long_history),
        ("hordes", scripts::large_hordes),
        ("solve", analysis::classic),
        ("growth", analysis::growth),
        ("decided", analysis::decided),
        ("suite", scripts::suite_beside_shell),
        ("odds", analysis::odds),
        ("check", check::beside_javac),
        ("places", places::beside_a_plain_check),
        ("class", class::beside_javac),
        ("puzzles", puzzles::generation),
    ];
    let wanted: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, benchmark) in benchmarks {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("\n== {name}");
            benchmark();
        }
    }
}
