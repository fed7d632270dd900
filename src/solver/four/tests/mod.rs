mod lanes;
mod plans;
mod search;
mod support;
