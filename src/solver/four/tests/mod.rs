mod boards;
mod lanes;
mod plans;
mod search;
mod support;
mod table;
