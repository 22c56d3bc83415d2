//! Runs a property test on the same inputs every time.

use std::cell::RefCell;

use proptest::strategy::Strategy;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

/// Runs `test` on this many inputs, drawn from a fixed seed. If it panics, the failure shows a shrunk input.
///
/// Unlike the `proptest!` macro, it lets a test count what its cases covered.
#[track_caller]
pub fn check<S: Strategy>(cases: u32, inputs: S, test: impl FnMut(S::Value)) {
    let config = Config { cases, failure_persistence: None, ..Config::default() };
    let mut runner = TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::XorShift));
    let test = RefCell::new(test);
    let outcome = runner.run(&inputs, |input| {
        test.borrow_mut()(input);
        Ok(())
    });
    if let Err(failure) = outcome {
        panic!("{failure}");
    }
}
