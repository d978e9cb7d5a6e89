//! A crate of its own, so that linking can optimise for speed while `qiyuan-web` is compiled for size.

extern crate qiyuan_web;
