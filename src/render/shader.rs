//! WGSL source, checked before any device sees it.

use std::collections::BTreeMap;

use wgpu::naga;

/// The WGSL of each file in `shaders/`.
#[derive(Clone, Debug, PartialEq)]
pub struct Shaders {
    pub background: Shader,
    pub backdrops: BTreeMap<String, Shader>,
    pub(crate) effects: BTreeMap<String, Shader>,
    pub quads: Shader,
    pub particles: Shader,
    pub glow: Shader,
    pub(crate) ground: Shader,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Shader {
    pub file: String,
    pub source: String,
    /// How many bytes of `source` come from that file. The rest is shared code that was appended.
    pub(crate) own_length: usize,
}

#[derive(Debug)]
pub struct ShaderError {
    pub(crate) shader: Shader,
    /// Where the mistake is, in bytes from the start of the source.
    pub offset: usize,
    pub message: String,
}

/// A job that a pack's shader can do. It supplies one function, which a shader of the renderer's own calls.
pub(crate) struct ShaderRole {
    pub noun: &'static str,
    /// The name of the renderer's file that calls the function.
    pub caller: &'static str,
    pub signature: &'static str,
    /// How many resources that file binds, including `view`.
    bindings: usize,
}

impl ShaderRole {
    pub const BACKDROP: Self = Self {
        noun: "backdrop",
        caller: "background",
        signature: "fn backdrop(point: vec2f) -> vec3f",
        bindings: 1,
    };
    pub const SCREEN_EFFECT: Self = Self {
        noun: "screen effect",
        caller: "effect",
        signature: "fn effect(pixel: vec2f) -> vec3f",
        bindings: 4,
    };
}

impl Shader {
    /// Finds mistakes without a device. It gives their position, which wgpu's own errors lack.
    pub(crate) fn validate(&self) -> Result<(), ShaderError> {
        self.parse().map(drop)
    }

    /// Validates a pack's file, which must supply the function of its role.
    pub(crate) fn validate_as(&self, role: &ShaderRole) -> Result<(), ShaderError> {
        let ShaderRole { noun, signature, .. } = role;
        self.check_depth(noun)?;
        // A mistake in the appended code means that the file lacks the function, or reuses a name.
        let in_appended = |error: ShaderError| {
            if error.offset < self.own_length {
                return error;
            }
            self.error(
                0,
                format!(
                    "it must define `{signature}`, and no name that the renderer has ({})",
                    error.message
                ),
            )
        };
        let bindings = self
            .parse()
            .map_err(in_appended)?
            .global_variables
            .iter()
            .filter(|(_, global)| global.binding.is_some())
            .count();
        if bindings > role.bindings {
            return Err(self.error(
                self.source.find("@group").unwrap_or(0),
                format!("a {noun} can read `view`, and bind nothing else"),
            ));
        }
        Ok(())
    }

    /// Refuses a shader that would overflow the stack, since naga recurses for each operator of a statement and
    /// for each `else`.
    fn check_depth(&self, noun: &str) -> Result<(), ShaderError> {
        const MAX_OPERATORS: usize = 128;
        const MAX_BRANCHES: usize = 64;
        let own = &self.source.as_bytes()[..self.own_length];
        let mut at = 0;
        let mut comment_depth = 0;
        let mut in_line_comment = false;
        let (mut operators, mut branches) = (0, 0);
        while at < own.len() {
            let mut length = 1;
            match &own[at..] {
                // WGSL's line breaks, in UTF-8.
                [b'\n'..=b'\r', ..] | [0xc2, 0x85, ..] | [0xe2, 0x80, 0xa8 | 0xa9, ..] => {
                    in_line_comment = false
                }
                _ if in_line_comment => {}
                [b'/', b'*', ..] => {
                    comment_depth += 1;
                    length = 2;
                }
                [b'*', b'/', ..] if comment_depth > 0 => {
                    comment_depth -= 1;
                    length = 2;
                }
                _ if comment_depth > 0 => {}
                [b'/', b'/', ..] => in_line_comment = true,
                [b';', ..] => operators = 0,
                [b'e', b'l', b's', b'e', ..] => branches += 1,
                [b'.', next, ..] if next.is_ascii_digit() => {}
                [byte, ..] => operators += usize::from(b"+-*/%!~&|^<>=.[".contains(byte)),
                [] => {}
            }
            if operators > MAX_OPERATORS || branches > MAX_BRANCHES {
                let message = format!(
                    "a {noun} can have {MAX_OPERATORS} operators in a statement, and `else` {MAX_BRANCHES} times"
                );
                return Err(self.error(at, message));
            }
            at += length;
        }
        Ok(())
    }

    fn parse(&self) -> Result<naga::Module, ShaderError> {
        let start = |span: naga::Span| span.to_range().map(|range| range.start);
        let module = naga::front::wgsl::parse_str(&self.source).map_err(|error| {
            self.error(
                error.labels().find_map(|(span, _)| start(span)).unwrap_or(0),
                error.message().to_owned(),
            )
        })?;
        let mut validator =
            naga::valid::Validator::new(naga::valid::ValidationFlags::all(), Default::default());
        validator.validate(&module).map_err(|error| {
            // The last span is the innermost.
            self.error(
                error.spans().filter_map(|(span, _)| start(*span)).last().unwrap_or(0),
                with_causes(error.as_inner()),
            )
        })?;
        Ok(module)
    }

    pub(super) fn error(&self, offset: usize, message: String) -> ShaderError {
        ShaderError { shader: self.clone(), offset, message }
    }
}

fn with_causes(error: &dyn std::error::Error) -> String {
    let causes = std::iter::successors(Some(error), |error| error.source()).map(|cause| cause.to_string());
    causes.collect::<Vec<_>>().join(": ")
}
