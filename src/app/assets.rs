//! Gets the packs' shaders, sprites and sounds ready for the renderer and the mixer.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::audio::Bank;
use crate::pack::{Files, Kind, Problem, SHARED_BACKDROP, SourceText};
use crate::render::{Atlas, Gpu, Renderer, Shader, ShaderError, Shaders, Sprite};
use crate::script::Rules;

const MAX_BACKDROPS: usize = 32;
const MAX_SHADER_BYTES: usize = 64 << 10;

pub struct Assets {
    pub shaders: Shaders,
    pub sprites: Rc<Atlas>,
    pub sounds: Bank,
    /// The files that had to be left out. The game can go on without them.
    pub problems: Vec<Problem>,
}

impl Assets {
    /// The renderer's own shaders come from `base`, and without them there is no picture.
    pub fn load(rules: &Rules, base: &Files) -> Result<Self, Problem> {
        Self::load_after(None, rules, base)
    }

    /// Quicker, for keeping the sounds and the backdrops that are the same in `earlier`.
    pub(super) fn load_after(earlier: Option<&Self>, rules: &Rules, base: &Files) -> Result<Self, Problem> {
        let mut problems = Vec::new();
        let (shaders, sounds) =
            (load_shaders(rules, base, earlier, &mut problems)?, load_sounds(rules, earlier, &mut problems));
        Ok(Self { shaders, sounds, sprites: load_sprites(rules, &mut problems).into(), problems })
    }

    /// A renderer with these loaded.
    pub fn renderer(&mut self, gpu: &Gpu, format: wgpu::TextureFormat) -> Result<Renderer, Problem> {
        self.accepted(|shaders, sprites| Renderer::new(gpu, format, shaders, sprites))
    }

    /// Builds something on a device. A backdrop that the device refuses is left out, and becomes one of `problems`.
    pub(super) fn accepted<T>(
        &mut self,
        build: impl Fn(&Shaders, &Atlas) -> Result<T, ShaderError>,
    ) -> Result<T, Problem> {
        loop {
            let error = match build(&self.shaders, &self.sprites) {
                Ok(built) => return Ok(built),
                Err(error) => error,
            };
            if self.shaders.backdrops.extract_if(.., |_, shader| *shader == error.shader).count() == 0 {
                return Err(shader_problem(error));
            }
            self.problems.push(shader_problem(error));
        }
    }
}

pub fn shader_problem(ShaderError { shader, offset, message }: ShaderError) -> Problem {
    let own = shader.source[..shader.own_length].to_owned();
    SourceText { file: shader.file, text: own }.problem_at(offset, message)
}

fn load_shaders(
    rules: &Rules,
    base: &Files,
    earlier: Option<&Assets>,
    problems: &mut Vec<Problem>,
) -> Result<Shaders, Problem> {
    let read = |name: &str| {
        let path = format!("shaders/{name}.wgsl");
        base.text(&path).ok_or_else(|| Problem::new(base.display(&path), "the renderer needs this file"))
    };
    let joined = |own: SourceText, rest: &str| Shader {
        file: own.file,
        own_length: own.text.len(),
        source: own.text + rest,
    };
    // Each part is checked before it is appended, so that a mistake is blamed on the right file.
    let view = joined(read("view")?, "");
    view.validate().map_err(shader_problem)?;
    const PLAIN: &str = "fn backdrop(point: vec2f) -> vec3f { return view.background.rgb; }\n";
    let background = joined(read("background")?, &format!("{}{PLAIN}", view.source));
    background.validate().map_err(shader_problem)?;

    let mut backdrops = BTreeMap::new();
    for pack in &rules.packs {
        // The shared file goes first, as part of a plain backdrop, so that its faults are its own.
        let mut files: Vec<_> = pack.files.of(Kind::BACKDROPS).collect();
        files.sort_by_key(|&(_, name)| name != SHARED_BACKDROP);
        let mut rest = background.source.trim_end_matches(PLAIN).to_owned();
        for (count, (path, name)) in files.into_iter().enumerate() {
            let Some(source) = pack.files.text(path) else { continue };
            let is_shared = name == SHARED_BACKDROP;
            let shader = joined(source, if is_shared { &background.source } else { &rest });
            if count >= MAX_BACKDROPS || shader.own_length > MAX_SHADER_BYTES {
                let message = format!(
                    "a pack can have {MAX_BACKDROPS} backdrops, of {} KB each",
                    MAX_SHADER_BYTES >> 10
                );
                problems.push(Problem::new(shader.file, message));
                break;
            }
            let is_known = earlier
                .is_some_and(|earlier| earlier.shaders.backdrops.values().any(|known| *known == shader));
            match if is_known { Ok(()) } else { shader.validate_backdrop() } {
                Ok(()) if is_shared => rest = shader.source.trim_end_matches(PLAIN).to_owned(),
                Ok(()) => drop(backdrops.insert(pack.qualify(name).to_string(), shader)),
                Err(error) => problems.push(shader_problem(error)),
            }
        }
    }
    let tone = joined(read("tone")?, &view.source);
    tone.validate().map_err(shader_problem)?;
    let whole = |name| read(name).map(|own| joined(own, &tone.source));
    Ok(Shaders {
        background,
        backdrops,
        quads: whole("quads")?,
        particles: whole("particles")?,
        glow: whole("glow")?,
        ground: whole("ground")?,
    })
}

fn load_sounds(rules: &Rules, earlier: Option<&Assets>, problems: &mut Vec<Problem>) -> Bank {
    let mut bank = Bank::default();
    rules.scores.iter().for_each(|(id, score)| bank.add_score(id, score.clone()));
    for pack in &rules.packs {
        let files = &pack.files;
        let synths = rules.synths.iter().filter(|(id, _)| crate::script::pack_of(id) == pack.id());
        let refused = synths
            .filter_map(|(id, synth)| {
                Some((id, bank.add_synth(id, synth, earlier.map(|earlier| &earlier.sounds)).err()?))
            })
            .next();
        problems.extend(
            refused.map(|(id, message)| {
                Problem::new(files.display("scripts"), format!("sound `{id}`: {message}"))
            }),
        );
        for (kind, add) in
            [(Kind::SOUNDS, Bank::add_sound as fn(&mut Bank, &str, _) -> _), (Kind::MUSIC, Bank::add_track)]
        {
            // After one failure the rest wait, since each could take as long to refuse.
            let mut failures = files.of(kind).filter_map(|(path, name)| {
                Some(Problem::new(
                    files.display(path),
                    add(&mut bank, &pack.qualify(name), files.contents[path].clone()).err()?,
                ))
            });
            problems.extend(failures.next());
        }
    }
    bank
}

fn load_sprites(rules: &Rules, problems: &mut Vec<Problem>) -> Atlas {
    let all = rules.packs.iter().flat_map(|pack| {
        pack.files.of(Kind::SPRITES).map(move |(path, name)| (pack.qualify(name), (&pack.files, path)))
    });
    let (mut atlas, mut full) = (Atlas::default(), false);
    // In order of id, which is how the rules number them.
    for (files, path) in all.collect::<BTreeMap<_, _>>().into_values() {
        let mut complain = |message: String| problems.push(Problem::new(files.display(path), message));
        let sprite =
            (!full).then(|| Sprite::decode(&files.contents[path]).map_err(&mut complain).ok()).flatten();
        full |= atlas.push(sprite).map_err(complain).is_err();
    }
    atlas
}
