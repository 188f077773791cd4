//! The campaigns that puzzles are varied from: the food, then the hordes. A test proves each a good puzzle.

use crate::game::ants::AntKind;
use crate::language::Level;

/// A row for each key, in the order of the shop.
type Table = [[&'static str; 4]; 10];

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
    /* army       */ ["100 AAA AI", "125 SA AAA", "125 AA AA AN", "130 ZAA AAA"],
    /* bullet     */ ["50 ISSS", "130 NZA", "80 SSSZG", "100 NZ IIZ"],
    /* carpenter  */ ["105 SSASA", "100 ISS ISA", "105 SZA SS", "130 NNA ZN"],
    /* citronella */ ["85 AASA SS", "130 AAAA AI", "90 AASA ZZ", "120 AAAA AS"],
    /* fire       */ ["95 SII", "85 ZIN", "90 ARAA", "95 ZIZZG"],
    /* leafcutter */ ["80 NNNGN", "80 ZZZAZ", "75 NN SGN", "110 ANA"],
    /* pharaoh    */ ["105 SZGZ", "80 GZZZZ", "100 SGN GS", "120 ZZNG"],
    /* sugar      */ ["75 ISZS", "95 ZSZRS", "55 SZZZ", "40 ZI ZN"],
    /* thief      */ ["100 ZGZI", "80 RAAA", "110 ZG ZI", "100 ZGZZ"],
    /* weaver     */ ["100 RGNS", "110 VNANZ", "105 VN GVNS", "60 RGZN"],
];

#[rustfmt::skip]
const MEDIUM: Table = [
    /* army       */ ["100 AAIA AG", "90 AIA AA SG", "40 VV VV AVV", "35 RN VN AV"],
    /* bullet     */ ["35 SRS SIII", "45 IZIZ RA", "60 IRNNN INV", "40 SSRSS IA"],
    /* carpenter  */ ["40 SASS SSV", "85 NNNNA NAA", "80 GNA SAN", "55 GS SISA"],
    /* citronella */ ["75 AANA RS", "95 SAAAA ZV", "100 AAASA AAA", "95 ZR AAZAA"],
    /* fire       */ ["60 IV AII", "80 AIIS NIA", "65 II INRI", "70 III ZRZ"],
    /* leafcutter */ ["40 SGSS NSS", "50 ZZASS SZ", "55 VNG NS", "70 ZZAA SASI"],
    /* pharaoh    */ ["40 GZSS NNZ", "65 GNV NN", "55 VGN VZN", "100 IN NGIIN"],
    /* sugar      */ ["55 IZR VZZI", "30 ZRZ AZSZ", "50 NV NZAZN", "40 VN VNSSS"],
    /* thief      */ ["60 ZIRII AZ", "65 ARII VA", "80 ZGV NGZ", "35 RNIN AN"],
    /* weaver     */ ["40 SVV SN", "75 VNA NNAZN", "45 SVA NNS", "80 IV RVAVA"],
];

#[rustfmt::skip]
const HARD: Table = [
    /* army       */ ["80 AAA AG SAS", "80 NNI AAA IVI", "80 AIA ARG", "75 AAR AA AAZ"],
    /* bullet     */ ["30 RSR ZAZ ZS", "30 NIR NAN NZ", "60 ZIVRI ZV", "35 NR SR VNVS"],
    /* carpenter  */ ["50 VG ZA ZZR", "15 ZSZ SRI RZ", "15 SZZ SRZ RZS", "55 SIS AASI IV"],
    /* citronella */ ["80 AASA SAAA", "75 AASA AVZ NN", "75 RZ AZ AAAA", "80 AASA ZVA RZ"],
    /* fire       */ ["30 ISZ IZ VZZS", "65 AVII IVS", "40 IZ IZ NVG", "55 GZS IV VZG"],
    /* leafcutter */ ["45 ZAZN ZZS ZA", "45 ANS ARNS NA", "50 ZSS GGNS SN", "55 VIG ZZZ"],
    /* pharaoh    */ ["60 NS ZGZ NGZZ", "45 NNI SNG IIS", "60 GGA SS GS", "60 GRA VSSA"],
    /* sugar      */ ["50 VG SZ ZGV", "50 NNN IN ZVI", "25 RZ AIZSS", "55 GS VI SG"],
    /* thief      */ ["55 SARVA NS", "25 IZ RII AI", "35 IV SIV GIN", "60 ARN AG AAS"],
    /* weaver     */ ["55 RZG AAA AI", "70 VNAN AAI", "65 VNG NNN VV", "65 VNA NNV NGI"],
];
