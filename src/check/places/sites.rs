//! Finds where in a Java file a small edit can be made, and writes the file with a switch at each such site.
//!
//! A switch is a call of `Edits.java`. No line is added, so a stack still has the student's own numbers.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::Range;

use super::tokens::{Binding, Tokens};
use crate::check::pattern::pattern;

/// A comparison is the set of these for which it is true, as it is in `Edits.java`.
pub const LESS: i32 = 1;
pub const EQUAL: i32 = 2;
pub const GREATER: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Number,
    Comparison(i32),
    /// A condition, or `true` or `false`.
    Truth,
    And,
    Or,
    /// What is added or taken away.
    Term,
    /// A `++` or a `--` that is a statement.
    Step,
    /// A call that is a statement.
    Call,
    /// The last two are only watched: a `null`, and a value that goes into a list or an array.
    Null,
    Stored,
}

pub struct Site {
    pub kind: Kind,
    pub line: usize,
    /// Whether it is in the value of a `final` variable, which may have to stay a constant.
    pub is_final: bool,
    /// The tokens that its switch encloses, and the one that it is for.
    span: Range<usize>,
    token: usize,
}

pub fn find(tokens: &Tokens) -> Vec<Site> {
    let (mut sites, mut conditions) = (Vec::new(), BTreeSet::new());
    let (mut index, mut end_of_final) = (0, 0);
    while let Some(token) = tokens.0.get(index) {
        if token.text == "final" {
            let name = tokens.right_of(index, Binding::Stop);
            end_of_final = if tokens.text(name.end) == "=" { end_of_statement(tokens, name.end) } else { 0 };
        }
        let site =
            |kind, span| Site { kind, line: token.line, is_final: index < end_of_final, span, token: index };
        sites.extend(site_at(tokens, index).map(|(kind, span)| site(kind, span)));
        for span in conditions_at(tokens, index) {
            if is_plain_condition(tokens, &span) && conditions.insert((span.start, span.end)) {
                sites.push(Site { line: tokens.0[span.start].line, ..site(Kind::Truth, span) });
            }
        }
        index = next(tokens, index);
    }
    sites
}

fn end_of_statement(tokens: &Tokens, mut index: usize) -> usize {
    while matches!(tokens.text(index), "=" | ",") {
        index = tokens.right_of(index, Binding::Stop).end;
    }
    index
}

/// Passes over labels and annotations, in which all must stay constant.
fn next(tokens: &Tokens, mut index: usize) -> usize {
    match tokens.text(index) {
        "case" => {
            while !matches!(tokens.text(index), ":" | "->" | "") {
                index += 1;
            }
            index
        }
        "@" if tokens.text(index + 2) == "(" => tokens.inside(index + 2).end,
        _ => index + 1,
    }
}

fn site_at(tokens: &Tokens, index: usize) -> Option<(Kind, Range<usize>)> {
    let (token, alone) = (&tokens.0[index], index..index + 1);
    let (before, after) = (tokens.text_before(index), tokens.text(index + 1));
    let operands = |binding| tokens.left_of(index, binding).start..tokens.right_of(index, binding).end;
    let statement = || tokens.start_of_chain(index).filter(|&start| tokens.starts_a_statement(start));
    let is_text = |text: &str| text.starts_with('"');
    let is_number = |text: &str| text.starts_with(|first: char| first.is_ascii_digit());
    let site = match (token.text, token.binding) {
        ("<" | "<=" | ">" | ">=", Some(binding)) => {
            (Kind::Comparison(relations(token.text)), operands(binding))
        }
        ("==" | "!=", Some(binding)) if is_number(after) => {
            (Kind::Comparison(relations(token.text)), operands(binding))
        }
        ("==" | "!=", Some(binding)) => (Kind::Truth, operands(binding)),
        ("&&" | "||", Some(binding)) if !gives_a_value(tokens, &operands(binding)) => {
            (if binding == Binding::And { Kind::And } else { Kind::Or }, operands(binding))
        }
        ("+" | "-" | "+=" | "-=", Some(binding)) if !is_text(before) && !is_text(after) => {
            (Kind::Term, tokens.right_of(index, binding))
        }
        ("++" | "--", _) if matches!(after, ";" | ")") => (Kind::Step, statement()?..index + 1),
        (";", _) if before == ")" && token.is_in_block => {
            let start = statement()?;
            if matches!(tokens.text(start), "this" | "super") && tokens.text(start + 1) == "(" {
                return None;
            }
            (Kind::Call, start..index + 1)
        }
        // The compiler has to see that `while (true)` never ends.
        ("true" | "false", _) if tokens.text(index.wrapping_sub(2)) != "while" && before != ";" => {
            (Kind::Truth, alone)
        }
        ("null", _) if ![before, after].iter().any(|text| matches!(*text, "==" | "!=")) => {
            (Kind::Null, alone)
        }
        ("add" | "addLast" | "addFirst" | "offer" | "push", _) if before == "." && after == "(" => {
            stored(tokens, tokens.inside(index + 1))?
        }
        ("=", _) if before == "]" => stored(tokens, tokens.right_of(index, Binding::Stop))?,
        (text, _) if is_number(text) && pattern!(r"^(?:0|[1-9]\d{0,8}|\d+\.\d+)$").is_match(text) => {
            (Kind::Number, alone)
        }
        _ => return None,
    };
    Some(site).filter(|(_, span)| !span.is_empty())
}

fn relations(operator: &str) -> i32 {
    match operator {
        "<" => LESS,
        "<=" => LESS | EQUAL,
        ">" => GREATER,
        ">=" => GREATER | EQUAL,
        "==" => EQUAL,
        _ => LESS | GREATER,
    }
}

/// Only a name or a call can be a `null` that was made elsewhere.
fn stored(tokens: &Tokens, value: Range<usize>) -> Option<(Kind, Range<usize>)> {
    (tokens.start_of_chain(value.end)? == value.start).then_some((Kind::Stored, value))
}

/// The expressions that this token shows to be true or false.
fn conditions_at(tokens: &Tokens, index: usize) -> Vec<Range<usize>> {
    match (tokens.text(index), tokens.0[index].binding) {
        ("if" | "while", _) => vec![tokens.inside(index + 1)],
        ("?", Some(_)) => vec![tokens.left_of(index, Binding::Or)],
        ("&&" | "||", Some(binding)) => vec![tokens.left_of(index, binding), tokens.right_of(index, binding)],
        ("!", _) => Vec::from_iter(Some(index..tokens.right_of(index, Binding::Product).end)),
        _ => Vec::new(),
    }
}

/// One with an operator has a site there already.
fn is_plain_condition(tokens: &Tokens, span: &Range<usize>) -> bool {
    !span.is_empty()
        && !matches!(tokens.text(span.start), "true" | "false")
        && tokens.operators(span.clone()).iter().all(|&operator| operator == "instanceof")
        && !gives_a_value(tokens, span)
}

/// Whether it gives a variable a value, by `=` or by `instanceof Ant ant`. A switch would hide that from the compiler.
fn gives_a_value(tokens: &Tokens, span: &Range<usize>) -> bool {
    let is_pattern = |index| {
        let after = tokens.right_of(index, Binding::Order);
        after.len() > 1 && tokens.text_before(after.end - 1) != "."
    };
    span.clone()
        .any(|index| tokens.text(index) == "=" || (tokens.text(index) == "instanceof" && is_pattern(index)))
}

/// Each site comes with the number that its switch is to have.
pub fn with_switches(source: &str, tokens: &Tokens, mut sites: Vec<(usize, &Site)>) -> String {
    // The outer of two comes first. One that rewrites an operator must stand next to it.
    sites.sort_by_key(|(number, site)| {
        (site.span.start, Reverse(site.span.end), switch(*number, site.kind, "").instead.is_some())
    });
    let mut texts: Vec<String> = tokens.0.iter().map(|token| token.text.to_owned()).collect();
    let (mut openings, mut closings) = (vec![String::new(); texts.len()], vec![String::new(); texts.len()]);
    for (number, site) in sites {
        let Switch { opening, instead, closing } = switch(number, site.kind, tokens.text(site.token));
        openings[site.span.start] += &opening;
        closings[site.span.end - 1].insert_str(0, closing);
        if let Some(instead) = instead {
            texts[site.token] = instead;
        }
    }
    let (mut written, mut copied) = (String::new(), 0);
    for (index, token) in tokens.0.iter().enumerate() {
        written.extend([&source[copied..token.start], &openings[index], &texts[index], &closings[index]]);
        copied = token.start + token.text.len();
    }
    written + &source[copied..]
}

struct Switch {
    opening: String,
    /// What takes the place of the site's operator.
    instead: Option<String>,
    closing: &'static str,
}

fn switch(number: usize, kind: Kind, operator: &str) -> Switch {
    let call = |method: &str| format!(" skirmish.Edits.{method}({number}");
    let (opening, instead, closing) = match kind {
        Kind::Number => (call("number") + ", ", None, ")"),
        Kind::Comparison(relations) => (format!("{}, {relations}, ", call("compare")), Some(",".into()), ")"),
        Kind::Truth => (call("truth") + ", ", None, ")"),
        Kind::And | Kind::Or => {
            // `a || b` is true if `a` is true, and `a && b` is false if `a` is false. Otherwise each is `b`.
            let decisive = format!("{}, {})", call("truth"), kind == Kind::Or);
            ("((".into(), Some(format!(") =={decisive} ?{decisive} : (")), "))")
        }
        Kind::Term => (call("term") + ", ", None, ")"),
        Kind::Step => {
            (String::new(), Some(format!(" {}={}, 1)", &operator[..operator.len() / 2], call("term"))), "")
        }
        Kind::Call => (format!(" if ({}, false)) {{}} else ", call("truth")), None, ""),
        Kind::Null => (format!("({}) ? null : ", call("makesNull")), None, ")"),
        Kind::Stored => (call("stored") + ", ", None, ")"),
    };
    Switch { opening, instead, closing }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn switched(source: &str) -> String {
        let tokens = Tokens::of(source);
        let sites = find(&tokens);
        let written = with_switches(source, &tokens, sites.iter().map(|site| (0, site)).collect());
        written.replace("skirmish.Edits.", "").replace("(0, ", "(").replace(' ', "")
    }

    #[test]
    fn a_switch_encloses_just_its_operands() {
        for (source, expected) in [
            ("x = a.b(c) * 2 <= d[i];", "x=compare(3,a.b(c)*number(2),d[i]);"),
            ("return a - b * c - -d;", "returna-term(b*c)-term(-d);"),
            ("if (!a.b()) n++; else f(x);", "if(truth(!a.b()))n+=term(1);elseif(truth(false)){}elsef(x);"),
            ("y = a && b == c;", "y=((truth(a))==truth(false)?truth(false):(truth(b==c)));"),
            ("{ z[n] = make(null); }", "{z[n]=stored(make((makesNull(0)?null:null)));}"),
        ] {
            let expected = format!("{{{expected}}}");
            assert_eq!(switched(&format!("{{{source}}}")), expected);
        }
    }

    #[test]
    fn what_the_compiler_must_see_is_left_alone() {
        for source in [
            "Map<String, List<int[]>> all = new HashMap<>(); <T extends A & B> void f(List<?> x);",
            "switch (x) { case 1, 2 -> y = x; case -3: break; } @Size(max = 3) int f();",
            "while (true) x = y++; for (; it.hasNext();) { super(a); }",
            "if (a instanceof Ant ant) s = \"1 < 2\" + s; // a && b",
        ] {
            assert_eq!(switched(source), source.replace(' ', ""));
        }
    }

    #[test]
    fn lines_are_counted_as_the_compiler_counts_them() {
        let tokens = Tokens::of("/*\r\n*/ final int a = 1, // c\rb = 2;\n int c = 3;");
        let sites: Vec<_> = find(&tokens).iter().map(|site| (site.line, site.is_final)).collect();
        assert_eq!(sites, [(2, true), (3, true), (4, false)]);
    }

    proptest! {
        #[test]
        fn no_source_panics(source in r"((if|case|final|null|add|instanceof|a|1|é|[-+=<>!?:;,.@(){}\[\]]|&&|\+\+) ?){0,30}") {
            switched(&source);
        }
    }
}
