//! Long work says how far it is.

/// Is told how far some long work is, from 0 to 1.
pub type Progress<'a> = dyn FnMut(f32) + 'a;
