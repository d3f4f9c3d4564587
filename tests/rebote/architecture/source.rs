//! Reads which paths and methods each source file uses. Comments, strings and test modules do not count.

use std::collections::BTreeMap;
use std::iter::Peekable;

use proc_macro2::{Delimiter, TokenStream, TokenTree, token_stream};

/// The parts of a path, such as `["crate", "sim", "World"]`.
pub type ItemPath = Vec<String>;
type Tokens = Peekable<token_stream::IntoIter>;

#[derive(Default)]
pub struct Module {
    pub paths: Vec<ItemPath>,
    pub methods: Vec<String>,
    /// The path that each imported or re-exported name stands for.
    imports: BTreeMap<String, ItemPath>,
}

/// Every module, by its path from the crate's root.
pub struct Crate(pub BTreeMap<ItemPath, Module>);

impl Crate {
    /// Takes each file's path under `src`, and its text.
    pub fn of<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let modules = files.into_iter().map(|(file, text)| {
            let parts = file.trim_end_matches(".rs").split('/').filter(|part| !["mod", "lib"].contains(part));
            let mut module = Module::default();
            module.scan(text.parse().unwrap_or_else(|error| panic!("{file}: {error}")));
            (parts.map(str::to_owned).collect(), module)
        });
        Self(modules.collect())
    }

    /// Pairs each module with each module whose items it uses. A re-export is followed to the item's definition.
    pub fn uses(&self) -> impl Iterator<Item = (&ItemPath, ItemPath)> {
        self.0.iter().flat_map(move |(name, module)| {
            module.paths.iter().filter_map(move |path| Some((name, self.resolve(name, path)?)))
        })
    }

    /// The module that defines what `path` names, or `None` if the path leads out of the crate.
    fn resolve(&self, from: &ItemPath, path: &[String]) -> Option<ItemPath> {
        let mut module = from.clone();
        for (position, part) in path.iter().enumerate() {
            let child = [&module[..], std::slice::from_ref(part)].concat();
            let import = self.0.get(&module).and_then(|module| module.imports.get(part));
            match (part.as_str(), import) {
                ("crate", _) => module.clear(),
                ("super", _) => drop(module.pop()),
                ("self", _) => {}
                _ if self.0.contains_key(&child) => module = child,
                _ if position == 0 => return None,
                (_, Some(import)) => return self.resolve(&module, &[import, &path[position + 1..]].concat()),
                (_, None) => break,
            }
        }
        Some(module)
    }
}

impl Module {
    fn scan(&mut self, stream: TokenStream) {
        let mut tokens = stream.into_iter().peekable();
        while let Some(token) = tokens.next() {
            match token {
                TokenTree::Group(group) if group.stream().to_string().replace(' ', "") == "cfg(test)" => {
                    tokens.find(|token| is_punct(token, ';') || is_group(token, Delimiter::Brace));
                }
                TokenTree::Group(group) => self.scan(group.stream()),
                TokenTree::Ident(word) if word == "use" => self.scan_import(Vec::new(), &mut tokens),
                TokenTree::Ident(word) if word == "mod" => {
                    if let Some(TokenTree::Group(body)) = tokens.nth(1) {
                        self.scan_inline_module(body.stream());
                    }
                }
                TokenTree::Ident(first) => {
                    let mut path = vec![first.to_string()];
                    while take_separator(&mut tokens) {
                        path.extend(take_word(&mut tokens));
                    }
                    if path.len() > 1 {
                        self.paths.push(path);
                    }
                }
                TokenTree::Punct(dot) if dot.as_char() == '.' => {
                    if let Some(TokenTree::Ident(name)) = tokens.peek().cloned()
                        && tokens.clone().nth(1).is_some_and(|next| is_group(&next, Delimiter::Parenthesis))
                    {
                        self.methods.push(name.to_string());
                    }
                }
                _ => {}
            }
        }
    }

    /// An inline module counts as part of its file, which is what `super` means inside it.
    fn scan_inline_module(&mut self, body: TokenStream) {
        let mut inner = Self::default();
        inner.scan(body);
        self.methods.extend(inner.methods);
        self.paths
            .extend(inner.paths.into_iter().map(|path| path[usize::from(path[0] == "super")..].to_vec()));
    }

    /// Reads one branch of a `use`, which goes on from `path`.
    fn scan_import(&mut self, mut path: ItemPath, tokens: &mut Tokens) {
        while let Some(word) = take_word(tokens) {
            path.extend(Some(word).filter(|word| word != "self"));
            if !take_separator(tokens) {
                break;
            }
        }
        if let Some(TokenTree::Group(group)) = tokens.next_if(|token| is_group(token, Delimiter::Brace)) {
            let mut branches = group.stream().into_iter().peekable();
            while branches.peek().is_some() {
                self.scan_import(path.clone(), &mut branches);
                branches.find(|token| is_punct(token, ','));
            }
        } else if let Some(last) = path.last() {
            let alias = take_word(tokens).and_then(|_as| take_word(tokens));
            self.imports.insert(alias.unwrap_or_else(|| last.clone()), path.clone());
            self.paths.push(path);
        }
    }
}

fn take_word(tokens: &mut Tokens) -> Option<String> {
    tokens.next_if(|token| matches!(token, TokenTree::Ident(_))).map(|word| word.to_string())
}

/// Takes a `::`, or the single colon before a type.
fn take_separator(tokens: &mut Tokens) -> bool {
    (0..2).all(|_| tokens.next_if(|token| is_punct(token, ':')).is_some())
}

fn is_punct(token: &TokenTree, wanted: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == wanted)
}

fn is_group(token: &TokenTree, delimiter: Delimiter) -> bool {
    matches!(token, TokenTree::Group(group) if group.delimiter() == delimiter)
}
