//! Java source as tokens, with enough of the grammar to tell where an operand or a statement begins and ends.

use std::ops::Range;

use crate::check::pattern::pattern;

/// How tightly an operator holds its operands, the loosest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Binding {
    /// What ends an expression, such as `;`, `=` or `return`.
    Stop,
    Choice,
    Or,
    And,
    Bits,
    Equality,
    Order,
    Shift,
    Sum,
    Product,
}

pub struct Token<'a> {
    pub text: &'a str,
    /// Its place in the source, in bytes.
    pub start: usize,
    /// The first is 1.
    pub line: usize,
    /// `None` for a part of an operand.
    pub binding: Option<Binding>,
    /// The other bracket of its pair.
    pub partner: Option<usize>,
    /// Whether the nearest bracket round it is a brace.
    pub is_in_block: bool,
}

pub struct Tokens<'a>(pub Vec<Token<'a>>);

impl<'a> Tokens<'a> {
    /// The source is known to compile.
    pub fn of(source: &'a str) -> Self {
        let token = pattern!(concat!(
            r#""""(?s:\\.|.)*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])+'|//[^\r\n]*|/\*(?s:.)*?\*/|"#,
            r"\.?\d(?:[eE][-+]|[\w.])*|[\w$\x{80}-\x{10FFFF}]+|->|::|\+\+|--|&&|\|\||(?:<<|>>>?|[-+*/%&|^<>=!])=?|\S"
        ));
        let (mut all, mut open) = (Vec::<Token>::new(), Vec::<usize>::new());
        let (mut line, mut counted) = (1, 0);
        for found in token.find_iter(source) {
            let (text, start) = (found.as_str(), found.start());
            if text.starts_with("//") || text.starts_with("/*") {
                continue;
            }
            let passed = &source[counted..start];
            line += passed.matches(['\r', '\n']).count() - passed.matches("\r\n").count();
            counted = start;
            let partner = if matches!(text, ")" | "]" | "}") { open.pop() } else { None };
            if let Some(opener) = partner {
                all[opener].partner = Some(all.len());
            }
            let is_in_block = open.last().is_some_and(|&opener| all[opener].text == "{");
            if matches!(text, "(" | "[" | "{") {
                open.push(all.len());
            }
            let binding = binding(text, all.last());
            all.push(Token { text, start, line, binding, partner, is_in_block });
        }
        let mut tokens = Self(all);
        for start in 0..tokens.0.len() {
            if let Some(end) = tokens.end_of_type_arguments(start) {
                tokens.0[start..end].iter_mut().for_each(|token| token.binding = None);
            }
        }
        tokens
    }

    /// It is empty beyond either end.
    pub fn text(&self, index: usize) -> &'a str {
        self.0.get(index).map_or("", |token| token.text)
    }

    pub fn text_before(&self, index: usize) -> &'a str {
        self.text(index.wrapping_sub(1))
    }

    /// All before this token that binds at least as tightly as this.
    pub fn left_of(&self, index: usize, binding: Binding) -> Range<usize> {
        let mut start = index;
        while let Some(token) = self.0.get(start.wrapping_sub(1)) {
            start = match token.partner {
                Some(opener) if opener < start => opener,
                None if token.binding.is_none_or(|own| own >= binding) => start - 1,
                _ => break,
            };
        }
        start..index
    }

    /// All after this token that binds more tightly than this.
    pub fn right_of(&self, index: usize, binding: Binding) -> Range<usize> {
        let mut end = index + 1;
        while let Some(token) = self.0.get(end) {
            end = match token.partner {
                Some(closer) if closer > end => closer + 1,
                None if token.binding.is_none_or(|own| own > binding) => end + 1,
                _ => break,
            };
        }
        index + 1..end
    }

    /// What stands between this opening bracket and its partner.
    pub fn inside(&self, opener: usize) -> Range<usize> {
        opener + 1..self.0.get(opener).and_then(|token| token.partner).unwrap_or(opener + 1)
    }

    /// The operators of an expression that no bracket of its own encloses.
    pub fn operators(&self, span: Range<usize>) -> Vec<&'a str> {
        let (mut operators, mut index) = (Vec::new(), span.start);
        while index < span.end {
            let token = &self.0[index];
            if token.binding.is_some() {
                operators.push(token.text);
            }
            index = token.partner.unwrap_or(index).max(index) + 1;
        }
        operators
    }

    /// Where the names, calls and indexes begin that end before this token, as in `horde.get(0).life`.
    pub fn start_of_chain(&self, mut index: usize) -> Option<usize> {
        loop {
            let token = self.0.get(index.checked_sub(1)?)?;
            index = match token.text {
                ")" | "]" => token.partner?,
                _ if !is_name(token) => return None,
                _ if self.text_before(index - 1) == "." => index - 2,
                _ => return Some(index - 1),
            };
        }
    }

    pub fn starts_a_statement(&self, index: usize) -> bool {
        match self.text_before(index) {
            ";" | "{" | "}" | "else" | "do" => true,
            ")" => self.0[index - 1]
                .partner
                .is_some_and(|opener| matches!(self.text_before(opener), "if" | "for" | "while")),
            ":" => matches!(self.text_before(self.left_of(index - 1, Binding::Or).start), "case" | "default"),
            _ => false,
        }
    }

    /// In `List<int[]>` and `Map<?, Ant>` nothing is compared or chosen.
    fn end_of_type_arguments(&self, start: usize) -> Option<usize> {
        let mut depth = 0_usize;
        for (index, token) in self.0.iter().enumerate().skip(start) {
            match token.text {
                "<" => depth += 1,
                _ if depth == 0 => return None,
                ">" | ">>" | ">>>" => depth = depth.checked_sub(token.text.len())?,
                "." | "," | "?" | "[" | "]" | "&" => {}
                _ if is_name(token) => {}
                _ => return None,
            }
            if depth == 0 {
                return Some(index + 1);
            }
        }
        None
    }
}

pub fn is_name(token: &Token) -> bool {
    token.text.starts_with(|first: char| first.is_alphabetic() || first == '_' || first == '$')
        && token.binding.is_none()
        && !matches!(token.text, "if" | "for" | "while")
}

fn binding(text: &str, before: Option<&Token>) -> Option<Binding> {
    let follows_an_operand = before.is_some_and(|token| {
        token.binding.is_none() && !matches!(token.text, "(" | "[" | "{" | "+" | "-" | "!" | "~")
    });
    Some(match text {
        "," | ";" | "->" | "return" | "case" | "default" | "assert" | "throw" | "yield" | "when" | "else"
        | "do" => Binding::Stop,
        "?" | ":" => Binding::Choice,
        "||" => Binding::Or,
        "&&" => Binding::And,
        "|" | "^" | "&" => Binding::Bits,
        "==" | "!=" => Binding::Equality,
        "<" | ">" | "<=" | ">=" | "instanceof" => Binding::Order,
        "<<" | ">>" | ">>>" => Binding::Shift,
        "+" | "-" if follows_an_operand => Binding::Sum,
        "*" | "/" | "%" => Binding::Product,
        _ if text.ends_with('=') => Binding::Stop,
        _ => return None,
    })
}
