//! The engine that a browser loads for the studio, in place of the players' smaller one.

fn main() {
    rebote::app::report_panics();
    rebote::app::include_studio();
}
