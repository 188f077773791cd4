//! The campaigns that puzzles are varied from: the food, then the hordes. A test proves each a good puzzle.

use super::level::Level;
use crate::ants::AntKind;

/// A row for each key, in the order of the shop.
type Table = [[&'static str; 2]; 10];

pub(super) fn themes(level: Level, key: AntKind) -> &'static [&'static str] {
    let table = match level {
        Level::Easy => &EASY,
        Level::Medium => &MEDIUM,
        Level::Hard => &HARD,
    };
    &table[key as usize]
}

#[rustfmt::skip]
const EASY: Table = [
    /* army       */ ["60 RV VRNG", "60 RV VRNG"],
    /* bullet     */ ["100 NSAVNZ", "65 RVNII"],
    /* carpenter  */ ["105 RVVS", "110 NRNAS"],
    /* citronella */ ["115 AAAA AZ", "120 RAARA"],
    /* fire       */ ["95 ZRVV", "80 NAR"],
    /* leafcutter */ ["85 NNGN", "80 NNVNV"],
    /* pharaoh    */ ["80 SNNGS", "70 GZZS"],
    /* sugar      */ ["65 SZVVS", "70 ARSVN"],
    /* thief      */ ["65 IZG", "120 VRNNVA"],
    /* weaver     */ ["115 VNG", "110 RIINIG"],
];

#[rustfmt::skip]
const MEDIUM: Table = [
    /* army       */ ["75 RN AA VAZI", "105 NZ AV AAAA"],
    /* bullet     */ ["75 GSZG SZRS", "60 NIIN INN"],
    /* carpenter  */ ["80 VSNG ANN", "95 SVVG VRAI"],
    /* citronella */ ["90 AAZNA ZN", "80 SV AANAS"],
    /* fire       */ ["80 RV ASANRN", "45 VRV AR"],
    /* leafcutter */ ["60 ZZN AINZ", "70 VVA VZVS"],
    /* pharaoh    */ ["35 ZRZ GI", "65 ZZRA NVVG"],
    /* sugar      */ ["65 IIR VRV", "45 RNGN AS"],
    /* thief      */ ["85 IARG IV", "65 ARI RRGS"],
    /* weaver     */ ["55 ISNVZ RI", "55 SNVA NS"],
];

#[rustfmt::skip]
const HARD: Table = [
    /* army       */ ["60 IVR VNVV", "80 GZZA AA AA"],
    /* bullet     */ ["45 ZRSZIZ SGZ", "60 AI INVR SS"],
    /* carpenter  */ ["45 SRN AG VV", "55 SVR NA VNRR"],
    /* citronella */ ["60 SV AANA AA", "100 AR AAANA RV"],
    /* fire       */ ["55 VRNI AGV", "60 NSNG IZ VNI"],
    /* leafcutter */ ["85 NG GNS NGS", "50 IS GNR RVZV"],
    /* pharaoh    */ ["65 NVSG GS IZ", "45 GRIS NGII"],
    /* sugar      */ ["50 IA RZVI IGS", "45 VSG RNGS NN"],
    /* thief      */ ["60 AA NVSZ GSI", "90 ARZZGG ZRG"],
    /* weaver     */ ["45 NSZI RGG ZR", "105 RG VGVNG NG"],
];
