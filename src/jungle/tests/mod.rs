//! The rules, and the solvers and judges against brute force.

mod arguments;
mod expedition;
mod model;
mod tracker;
mod trial;
mod voyage;
mod walk;
mod wilds;
