//! Gets the packs' shaders, sprites and sounds ready for the renderer and the mixer.

use std::borrow::Borrow;
use std::cell::LazyCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::loaded_packs::LoadedPacks;
use crate::audio::Bank;
use crate::pack::{Files, Kind, Pack, Problem, Severity, Source, SourceText};
use crate::render::{
    Atlas, Glyphs, Gpu, Renderer, Shader, ShaderError, ShaderRole, Shaders, Sprite, Typeface, Typefaces,
};
use crate::rules::{Category, Rules, pack_of};

const MAX_FONTS: usize = 16;
/// A pack can have this many backdrops, and as many screen effects.
const MAX_SHADERS: usize = 32;
const MAX_SHADER_BYTES: usize = 64 << 10;

pub struct Assets {
    pub shaders: Shaders,
    pub sprites: Rc<Atlas>,
    pub sounds: Bank,
    /// The files that had to be left out. The game can go on without them.
    pub problems: Vec<Problem>,
}

impl Assets {
    /// The renderer's own shaders come from `base`. It is an error if one fails, as there would be no picture.
    pub fn load(rules: &Rules, base: &Files) -> Result<Self, Problem> {
        Self::load_from(None, rules, base, None)
    }

    /// Loads edited packs' assets. The sounds and shaders that are the same in `earlier` are reused.
    pub(crate) fn load_edited(earlier: &Self, rules: &Rules) -> Result<Self, Problem> {
        Self::load_from(Some(earlier), rules, &rules.packs[0].files, None)
    }

    /// Loads the assets of the packs that a save or a replay carries. Their music files are empty, so each track
    /// comes from the `installed` pack of the same id, if that has it.
    pub(super) fn load_carried(
        earlier: &Self,
        rules: &Rules,
        base: &Files,
        installed: &LoadedPacks,
    ) -> Result<Self, Problem> {
        Self::load_from(Some(earlier), rules, base, Some(installed))
    }

    /// Loads only what is needed to draw.
    pub(in crate::app) fn load_silent(rules: &Rules, base: &Files) -> Result<Self, Problem> {
        let mut problems = Vec::new();
        let shaders = load_shaders(rules, base, None, &mut problems)?;
        let mut sprites = load_sprites(rules, &mut problems);
        sprites.glyphs = Glyphs::with_typefaces(load_fonts(rules, None, &mut problems));
        Ok(Self { shaders, sprites: sprites.into(), sounds: Bank::default(), problems })
    }

    /// All that is wrong with the packs' assets, with the warnings that loading them leaves out.
    pub(crate) fn check(rules: &Rules) -> Result<Vec<Problem>, Problem> {
        Ok(Self::load_with_warnings(None, rules, &rules.packs[0].files, None)?.problems)
    }

    fn load_from(
        earlier: Option<&Self>,
        rules: &Rules,
        base: &Files,
        music_source: Option<&LoadedPacks>,
    ) -> Result<Self, Problem> {
        let mut assets = Self::load_with_warnings(earlier, rules, base, music_source)?;
        // Any problem here stops an installation, a reload or a command, and a warning must not.
        assets.problems.retain(|problem| problem.severity == Severity::Error);
        Ok(assets)
    }

    fn load_with_warnings(
        earlier: Option<&Self>,
        rules: &Rules,
        base: &Files,
        music_source: Option<&LoadedPacks>,
    ) -> Result<Self, Problem> {
        let mut problems = Vec::new();
        let shaders = load_shaders(rules, base, earlier, &mut problems)?;
        let sounds = load_sounds(rules, earlier.map(|earlier| &earlier.sounds), music_source, &mut problems);
        let mut sprites = load_sprites(rules, &mut problems);
        problems.extend(uneven_sheets(rules, &sprites));
        sprites.glyphs = Glyphs::with_typefaces(load_fonts(rules, earlier, &mut problems));
        Ok(Self { shaders, sprites: sprites.into(), sounds, problems })
    }

    /// A renderer with these loaded.
    pub fn renderer(&mut self, gpu: &Gpu, format: wgpu::TextureFormat) -> Result<Renderer, Problem> {
        self.build_on_device(|shaders, sprites| Renderer::new(gpu, format, shaders, sprites))
    }

    /// Builds something on a device. A pack's shader that the device refuses is left out, and becomes one of `problems`.
    pub(super) fn build_on_device<T>(
        &mut self,
        build: impl Fn(&Shaders, &Atlas) -> Result<T, ShaderError>,
    ) -> Result<T, Problem> {
        loop {
            let error = match build(&self.shaders, &self.sprites) {
                Ok(built) => return Ok(built),
                Err(error) => error,
            };
            let of_packs = [&mut self.shaders.backdrops, &mut self.shaders.effects];
            let removed =
                of_packs.map(|shaders| shaders.extract_if(.., |_, shader| *shader == error.shader).count());
            if removed == [0, 0] {
                return Err(shader_problem(error));
            }
            self.problems.push(shader_problem(error));
        }
    }
}

pub(super) fn shader_problem(ShaderError { shader, offset, message }: ShaderError) -> Problem {
    let own = shader.source[..shader.own_length].to_owned();
    SourceText { file: shader.file, text: own }.problem_at(offset, message)
}

fn load_shaders(
    rules: &Rules,
    base: &Files,
    earlier: Option<&Assets>,
    problems: &mut Vec<Problem>,
) -> Result<Shaders, Problem> {
    // A copy of `base` that leaves these files out goes on working when the renderer changes.
    let built_in = LazyCell::new(|| Source::Embedded.read().ok());
    let read = |name: &str| {
        let path = format!("shaders/{name}.wgsl");
        let text = base.text(&path).or_else(|| built_in.as_ref()?.text(&path));
        text.ok_or_else(|| Problem::new(base.display(&path), "the renderer needs this file"))
    };
    // Each part is checked before it is appended, so that a mistake is blamed on the right file.
    let view = joined(read("view")?, "");
    view.validate().map_err(shader_problem)?;
    let caller = |role: &ShaderRole| {
        let shader = joined(read(role.caller)?, &format!("{}{}", view.source, stand_in(role)));
        shader.validate().map(|()| shader).map_err(shader_problem)
    };
    let background = caller(&ShaderRole::BACKDROP)?;
    let (mut backdrops, mut effects) = (BTreeMap::new(), BTreeMap::new());
    let known = earlier.map(|earlier| &earlier.shaders);
    for pack in &rules.packs {
        let role = (Kind::BACKDROPS, &ShaderRole::BACKDROP);
        backdrops.extend(pack_shaders(pack, role, &background, known, problems));
        // A copy of `base` from before there were effects lacks their file, and needs none until a pack has one.
        if pack.files.of(Kind::SCREEN_EFFECTS).next().is_some() {
            let role = (Kind::SCREEN_EFFECTS, &ShaderRole::SCREEN_EFFECT);
            let mut faults = Vec::new();
            effects.extend(pack_shaders(pack, role, &caller(role.1)?, known, &mut faults));
            problems.extend(faults.into_iter().map(|fault| graded(fault, pack, role.0, "effects")));
        }
    }
    replace(&mut backdrops, rules, Category::Backdrop);
    let tone = joined(read("tone")?, &view.source);
    tone.validate().map_err(shader_problem)?;
    let whole = |name| read(name).map(|own| joined(own, &tone.source));
    Ok(Shaders {
        background,
        backdrops,
        effects,
        quads: whole("quads")?,
        particles: whole("particles")?,
        glow: whole("glow")?,
        ground: whole("ground")?,
    })
}

fn joined(own: SourceText, rest: &str) -> Shader {
    Shader { file: own.file, own_length: own.text.len(), source: own.text + rest }
}

/// The plainest function for a role, which lets its caller be compiled alone.
fn stand_in(role: &ShaderRole) -> String {
    format!("{} {{ return view.background.rgb; }}\n", role.signature)
}

/// A pack's valid shaders of one kind, by id. `caller` is the renderer's shader for their role, with its stand-in.
fn pack_shaders(
    pack: &Pack,
    (kind, role): (Kind, &ShaderRole),
    caller: &Shader,
    known: Option<&Shaders>,
    problems: &mut Vec<Problem>,
) -> Vec<(String, Shader)> {
    // The shared file is checked first, with the stand-in, so that its faults are not blamed on the others.
    let mut files: Vec<_> = pack.files.of(kind).collect();
    files.sort_by_key(|&(_, name)| !kind.is_shared_shader(name));
    let stand_in = stand_in(role);
    let mut rest = caller.source.trim_end_matches(&stand_in).to_owned();
    let (mut shaders, mut count) = (Vec::new(), 0);
    for (path, name) in files {
        let Some(source) = pack.files.text(path) else { continue };
        let is_shared = kind.is_shared_shader(name);
        let shader = joined(source, if is_shared { &caller.source } else { &rest });
        count += usize::from(!is_shared);
        if count > MAX_SHADERS || shader.own_length > MAX_SHADER_BYTES {
            let message = format!(
                "a pack can have {MAX_SHADERS} {}s, of {} KB each",
                role.noun,
                MAX_SHADER_BYTES >> 10
            );
            problems.push(Problem::new(shader.file, message));
            break;
        }
        let is_known = known.is_some_and(|known| {
            known.backdrops.values().chain(known.effects.values()).any(|own| *own == shader)
        });
        let checked = if is_known { Ok(()) } else { shader.validate_as(role) };
        match checked {
            Ok(()) if is_shared => rest = shader.source.trim_end_matches(&stand_in).to_owned(),
            Ok(()) => shaders.push((pack.qualify(name).to_string(), shader)),
            Err(error) => problems.push(pack.files.explain(path, shader_problem(error))),
        }
    }
    shaders
}

fn load_sounds(
    rules: &Rules,
    earlier: Option<&Bank>,
    music_source: Option<&LoadedPacks>,
    problems: &mut Vec<Problem>,
) -> Bank {
    let mut bank = Bank::default();
    for (id, score) in &rules.scores {
        bank.add_score(id, score.clone());
    }
    // After one failure, a pack's other sounds of that kind are skipped, since each could take as long to refuse.
    for pack in &rules.packs {
        problems.extend(add_synths(&mut bank, rules, pack, earlier).err());
        problems.extend(add_sound_files(&mut bank, pack, earlier).err());
        problems.extend(add_music_files(&mut bank, pack, music_source).err());
    }
    let replaced = |kind| rules.replaced(kind).map(|(id, other)| (&**id, &**other)).collect::<Vec<_>>();
    bank.replace(&replaced(Category::Sound), &replaced(Category::Music));
    bank
}

fn add_synths(bank: &mut Bank, rules: &Rules, pack: &Pack, earlier: Option<&Bank>) -> Result<(), Problem> {
    for (id, synth) in rules.synths.iter().filter(|(id, _)| pack_of(id) == pack.id()) {
        bank.add_synth(id, synth, earlier).map_err(|message| {
            Problem::new(pack.files.display("scripts"), format!("sound `{id}`: {message}"))
        })?;
    }
    Ok(())
}

fn add_sound_files(bank: &mut Bank, pack: &Pack, earlier: Option<&Bank>) -> Result<(), Problem> {
    for (path, name) in pack.files.of(Kind::SOUNDS) {
        bank.add_sound(&pack.qualify(name), pack.files.contents[path].clone(), earlier)
            .map_err(|error| unreadable(&pack.files, path, error))?;
    }
    Ok(())
}

/// With a `source`, an empty file stands for the track of the same name there, or else for silence.
fn add_music_files(bank: &mut Bank, pack: &Pack, source: Option<&LoadedPacks>) -> Result<(), Problem> {
    for (path, name) in pack.files.of(Kind::MUSIC) {
        let (id, bytes) = (pack.qualify(name), &pack.files.contents[path]);
        match source.filter(|_| bytes.is_empty()) {
            // A fault in the installed track is reported with the installed pack.
            Some(source) => drop(source.music(pack.id(), name).map(|bytes| bank.add_music_file(&id, bytes))),
            None => bank
                .add_music_file(&id, bytes.clone())
                .map_err(|error| unreadable(&pack.files, path, error))?,
        }
    }
    Ok(())
}

fn load_sprites(rules: &Rules, problems: &mut Vec<Problem>) -> Atlas {
    let all = rules.packs.iter().flat_map(|pack| {
        pack.files.of(Kind::SPRITES).map(move |(path, name)| (pack.qualify(name), (&pack.files, path)))
    });
    let mut atlas = Atlas::default();
    let mut is_full = false;
    // The rules number the sprites in order of id, so one that is left out still takes its place.
    for (files, path) in all.collect::<BTreeMap<_, _>>().into_values() {
        let mut complain = |message: String| problems.push(unreadable(files, path, message));
        let sprite =
            if is_full { None } else { Sprite::decode(&files.contents[path]).map_err(&mut complain).ok() };
        is_full |= atlas.push(sprite).map_err(complain).is_err();
    }
    atlas
}

/// Warns of each sprite whose size is not a whole number of its frames, which then drift from one to the next.
fn uneven_sheets(rules: &Rules, atlas: &Atlas) -> Vec<Problem> {
    let files =
        rules.packs.iter().flat_map(|pack| pack.files.of(Kind::SPRITES).map(move |file| (pack, file)));
    let warning = |(pack, (path, name)): (&Pack, (&str, &str))| {
        let (number, sheet) = rules.sprite(&pack.qualify(name))?;
        let ([columns, rows], [width, height]) = (sheet?.grid(), atlas.size(number)?.as_uvec2().to_array());
        let message =
            format!("it is {width} × {height}, which does not divide into {columns} × {rows} frames");
        (width % columns + height % rows > 0)
            .then(|| Problem::new(pack.files.display(path), message).warning())
    };
    files.filter_map(warning).collect()
}

fn load_fonts(rules: &Rules, earlier: Option<&Assets>, problems: &mut Vec<Problem>) -> Typefaces {
    let known = earlier.map(|earlier| earlier.sprites.glyphs.typefaces()).unwrap_or_default();
    let mut fonts = BTreeMap::new();
    for pack in &rules.packs {
        for (count, (path, name)) in pack.files.of(Kind::FONTS).enumerate() {
            let bytes = &pack.files.contents[path];
            let font = match count {
                MAX_FONTS.. => Err(format!("a pack can have {MAX_FONTS} fonts")),
                _ => known.decoded_from(bytes).map_or_else(|| Typeface::decode(bytes.clone()), Ok),
            };
            match font.map_err(|message| unreadable(&pack.files, path, message)) {
                Ok(font) => drop(fonts.insert(pack.qualify(name), font)),
                Err(problem) => problems.push(graded(problem, pack, Kind::FONTS, "font")),
            }
            if count == MAX_FONTS {
                break;
            }
        }
    }
    replace(&mut fonts, rules, Category::Font);
    Typefaces(fonts.into())
}

/// Release 1 read no fonts or screen effects, so a fault in one is only a warning unless the pack seems to use them:
/// a script has the `field` that takes one, and a script has the name of one of the files.
fn graded(fault: Problem, pack: &Pack, kind: Kind, field: &str) -> Problem {
    let scripts: Vec<_> =
        pack.files.of(Kind::SCRIPTS).filter_map(|(path, _)| pack.files.text(path)).collect();
    let is_gap = |c: char| !c.is_alphanumeric() && c != '_';
    let words: BTreeSet<_> = scripts.iter().flat_map(|script| script.text.split(is_gap)).collect();
    let is_named = |(_, name): (&str, &str)| name.split(is_gap).all(|word| words.contains(word));
    if words.contains(field) && pack.files.of(kind).any(is_named) { fault } else { fault.warning() }
}

/// Gives each asset of a kind that a patch has replaced the value of its replacement.
fn replace<K: Ord + Borrow<str> + for<'a> From<&'a str>, V: Clone>(
    assets: &mut BTreeMap<K, V>,
    rules: &Rules,
    kind: Category,
) {
    let replaced =
        rules.replaced(kind).filter_map(|(id, other)| Some((K::from(id), assets.get(&**other)?.clone())));
    let replaced: Vec<_> = replaced.collect();
    assets.extend(replaced);
}

fn unreadable(files: &Files, path: &str, error: impl std::fmt::Display) -> Problem {
    files.explain(path, Problem::new(files.display(path), error))
}
