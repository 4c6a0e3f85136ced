//! Links the library, which brings its C functions with it.

extern crate peoplekit;
