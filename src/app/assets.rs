//! Gets a set of packs' shaders and sounds ready for the renderer and the mixer.

use crate::audio::{Bank, SOUND_FORMATS};
use crate::pack::{Files, Problem, SourceText};
use crate::render::{Shader, ShaderError, Shaders};
use crate::script::Rules;

/// The shaders in `base`.
pub fn load_shaders(base: &Files) -> Result<Shaders, Problem> {
    let read = |name: &str| {
        let path = format!("shaders/{name}.wgsl");
        let text = base
            .text(&path)
            .ok_or_else(|| Problem::new(base.display(&path), "the renderer needs this file"))?;
        Ok::<_, Problem>(Shader { file: text.file, source: text.text })
    };
    let shared = read("view")?;
    // Checked alone first, so that a mistake in it is not blamed on a file that it is appended to.
    shared.validate().map_err(shader_problem)?;
    let whole = |name| read(name).map(|shader| Shader { source: shader.source + &shared.source, ..shader });
    Ok(Shaders {
        background: whole("background")?,
        quads: whole("quads")?,
        particles: whole("particles")?,
        glow: whole("glow")?,
    })
}

pub fn shader_problem(ShaderError { shader, offset, message }: ShaderError) -> Problem {
    SourceText { file: shader.file, text: shader.source }.problem_at(offset, message)
}

pub fn load_sounds(rules: &Rules) -> Result<Bank, Problem> {
    let mut bank = Bank::default();
    rules.synths.iter().for_each(|(id, synth)| bank.add_synth(id, synth));
    for pack in &rules.packs {
        for (path, name) in SOUND_FORMATS.iter().flat_map(|format| pack.files.list("assets/sounds", format)) {
            let added = bank.add_file(&pack.qualify(name), pack.files.contents[path].clone());
            added.map_err(|message| Problem::new(pack.files.display(path), message))?;
        }
    }
    Ok(bank)
}
