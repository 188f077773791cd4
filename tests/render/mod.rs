//! What people read.

mod transcripts;
