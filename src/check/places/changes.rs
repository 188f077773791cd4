//! The changes that are tried at each kind of site. `Edits.java` carries them out.

use super::sites::{EQUAL, GREATER, Kind, LESS};
use crate::render::words::distinct;

/// The changes that undo a usual slip, and the rest. `met` has the relations that a comparison met in the case.
pub fn changes(kind: Kind, met: i32, gaps: &[i32]) -> [Vec<i32>; 2] {
    const ALL: i32 = LESS | EQUAL | GREATER;
    const OPPOSITE: i32 = 1;
    const LEFT_OUT: i32 = 2;
    match kind {
        Kind::Number => {
            let sizes = gaps.iter().copied().filter(|&gap| gap != 0).chain([1]);
            [distinct(sizes.flat_map(|size| [size, -size])), Vec::new()]
        }
        Kind::Comparison(own) => {
            let is_equality = own == EQUAL || own == ALL ^ EQUAL;
            let slip = if is_equality { own ^ ALL } else { own ^ EQUAL };
            let (slips, others) = (1..ALL).filter(|new| (new ^ own) & met != 0).partition(|&new| new == slip);
            [slips, others]
        }
        Kind::Truth | Kind::And | Kind::Or => [vec![OPPOSITE], Vec::new()],
        Kind::Term | Kind::Step => [vec![OPPOSITE], vec![LEFT_OUT]],
        Kind::Call => [Vec::new(), vec![OPPOSITE]],
        Kind::Null | Kind::Stored => [Vec::new(), Vec::new()],
    }
}
