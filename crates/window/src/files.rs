//! The files of one table.

use crate::Options;
use crate::failure::Result;
use lookback_intake::{Export, Source};

pub(crate) struct Files {
    /// Stands for them all in errors.
    pub name: String,
    /// Their paths and their bytes.
    pub parts: Vec<(String, Box<dyn Source>)>,
}

impl Files {
    pub fn open(&self, options: &Options) -> Result<Export<'_>> {
        let mut parts: Vec<_> = self.parts.iter().map(|(path, source)| (path.as_str(), &**source)).collect();
        if parts.len() > 1 {
            parts.retain(|(_, source)| !is_written_by_us(*source));
        }
        Ok(Export::open(&self.name, &parts, options.sheet.as_deref())?)
    }

    /// The bytes of the file, if there is only one.
    pub fn only(&self) -> Option<&dyn Source> {
        if let [(_, source)] = &self.parts[..] { Some(&**source) } else { None }
    }
}

/// Whether a file is our own list of missed rows, which may well have been saved beside the parts of its table.
fn is_written_by_us(source: &dyn Source) -> bool {
    const START: &[u8] = "\u{FEFF}lookback_line,".as_bytes();
    let mut head = [0; START.len()];
    source.size() >= START.len() as u64 && source.read_at(0, &mut head).is_ok() && head == START
}
