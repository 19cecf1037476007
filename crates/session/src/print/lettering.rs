//! The page's words, as a picture of one bit a pixel.

use serde::Deserialize;

/// The lengths of runs of pixels, row after row: blank, inked, blank and so on.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub(crate) struct Lettering(Vec<u32>);

/// The most bytes that one code of PDF's run-length filter stands for.
const LONGEST_RUN: usize = 128;
const END_OF_DATA: u8 = 128;

impl Lettering {
    /// The picture for PDF's run-length filter, ink being 1; `None` if it has another size.
    pub(super) fn packed_rows(&self, size: [u16; 2]) -> Option<Vec<u8>> {
        let [width, height] = size.map(usize::from);
        let total = self.0.iter().try_fold(0_usize, |sum, &run| sum.checked_add(run as usize))?;
        if total != width * height {
            return None;
        }
        let row_bytes = width.div_ceil(8);
        let mut bits = vec![0; row_bytes * height];
        let mut start = 0;
        for (index, &run) in self.0.iter().enumerate() {
            let end = start + run as usize;
            if index % 2 == 1 {
                for (row, column) in (start..end).map(|pixel| (pixel / width, pixel % width)) {
                    bits[row * row_bytes + column / 8] |= 0x80 >> (column % 8);
                }
            }
            start = end;
        }
        Some(run_length(&bits))
    }
}

fn run_length(mut bytes: &[u8]) -> Vec<u8> {
    let mut packed = Vec::new();
    while let Some(&first) = bytes.first() {
        let ahead = &bytes[..bytes.len().min(LONGEST_RUN)];
        let mut length = ahead.iter().take_while(|&&byte| byte == first).count();
        if length > 2 {
            packed.extend([(257 - length) as u8, first]);
        } else {
            let repeat = ahead.windows(3).position(|three| three == [three[0]; 3]);
            length = repeat.unwrap_or(ahead.len());
            packed.push((length - 1) as u8);
            packed.extend(&ahead[..length]);
        }
        bytes = &bytes[length..];
    }
    packed.push(END_OF_DATA);
    packed
}
