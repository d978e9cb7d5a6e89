//! The Gomoku engine, speaking the Piskvork protocol on standard input and output.

use std::io;

fn main() {
    // The only failure is an output that has closed, and then there is nobody to tell.
    let _ = qiyuan_engine::piskvork::serve(io::stdin(), io::stdout().lock());
}
