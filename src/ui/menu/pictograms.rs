//! The interface's own small drawings. Each is in a square from -10 to 10, with y down.

use glam::Vec2;

use crate::render::{Quad, Rgba};
use crate::ui::Pictogram;
use crate::ui::layer_builder::LayerBuilder;

const STROKE: f32 = 2.0;

enum Mark {
    /// Lines through some points.
    Path(&'static [[f32; 2]]),
    /// A centre and a radius.
    Ring(f32, f32, f32),
    Dot(f32, f32, f32),
    /// A centre, a size and the radius of the corners.
    Frame(f32, f32, f32, f32, f32),
    Block(f32, f32, f32, f32, f32),
    /// A centre, a size, and the degrees clockwise from pointing down.
    Triangle(f32, f32, f32, f32),
    /// The centre and the radius of its circle, its span, and the degrees clockwise from the top to its middle.
    Arc(f32, f32, f32, f32, f32),
    /// So many lines that point out from the middle, between two radii.
    Spokes(u8, f32, f32),
}

#[rustfmt::skip]
fn marks(pictogram: Pictogram) -> &'static [Mark] {
    use Mark::{Arc, Block, Dot, Frame, Path, Ring, Spokes, Triangle};
    const TRAY: Mark = Path(&[[-8., 3.], [-8., 8.], [8., 8.], [8., 3.]]);
    match pictogram {
        Pictogram::Play => &[Triangle(1., 0., 18., -90.)],
        Pictogram::Tiles => &[Block(-5., -5., 8., 8., 2.), Block(5., -5., 8., 8., 2.), Block(-5., 5., 8., 8., 2.), Frame(5., 5., 8., 8., 2.)],
        Pictogram::Bookmark => &[Path(&[[-6., -9.], [6., -9.], [6., 9.], [0., 4.], [-6., 9.], [-6., -9.]])],
        Pictogram::Trophy => &[Block(0., -6., 11., 6., 1.), Dot(0., -3., 5.5), Arc(-6., -4., 3.2, 180., -90.), Arc(6., -4., 3.2, 180., 90.), Block(0., 4.5, 2.5, 6., 0.), Block(0., 8., 11., 3., 1.)],
        Pictogram::Book => &[Path(&[[0., -5.], [-4., -7.], [-9., -7.], [-9., 6.], [-4., 6.], [0., 8.], [4., 6.], [9., 6.], [9., -7.], [4., -7.], [0., -5.], [0., 8.]])],
        Pictogram::Box => &[Path(&[[0., 0.], [-8., -4.5], [0., -9.], [8., -4.5], [0., 0.], [0., 9.], [-8., 4.5], [-8., -4.5]]), Path(&[[0., 9.], [8., 4.5], [8., -4.5]])],
        Pictogram::Gear => &[Ring(0., 0., 6.), Ring(0., 0., 4.5), Spokes(8, 6., 8.4)],
        Pictogram::Power => &[Arc(0., 1., 7.5, 280., 180.), Path(&[[0., -9.], [0., 0.]])],
        Pictogram::Screen => &[Frame(0., -2., 20., 14., 2.5), Path(&[[-5., 8.], [5., 8.]])],
        Pictogram::Speaker => &[Block(-7., 0., 5., 7., 1.), Path(&[[-5., -2.5], [0., -7.], [0., 7.], [-5., 2.5]]), Arc(0., 0., 4.5, 70., 90.), Arc(0., 0., 8.5, 80., 90.)],
        Pictogram::Gamepad => &[Frame(0., 0., 22., 14., 6.), Path(&[[-7., 0.], [-2.4, 0.]]), Path(&[[-4.7, -2.3], [-4.7, 2.3]]), Dot(3., 1.4, 1.4), Dot(6., -1.4, 1.4)],
        Pictogram::Person => &[Dot(0., -5., 4.2), Arc(0., 9., 7., 170., 0.), Path(&[[-7., 8.5], [7., 8.5]])],
        Pictogram::Globe => &[Ring(0., 0., 9.), Arc(6.5, 0., 10.5, 104., -90.), Arc(-6.5, 0., 10.5, 104., 90.), Path(&[[-9., 0.], [9., 0.]])],
        Pictogram::Export => &[TRAY, Path(&[[0., 3.], [0., -8.]]), Path(&[[-4.5, -4.], [0., -8.5], [4.5, -4.]])],
        Pictogram::Import => &[TRAY, Path(&[[0., -8.], [0., 3.]]), Path(&[[-4.5, -1.], [0., 3.5], [4.5, -1.]])],
        Pictogram::Again => &[Arc(0., 1., 7.5, 280., 220.), Triangle(2., -6.5, 8., -90.)],
        Pictogram::Film => &[Frame(0., 0., 20., 16., 3.), Triangle(0.6, 0., 7.5, -90.)],
        Pictogram::Pencil => &[Path(&[[-8., 8.], [-7., 3.], [4., -8.], [8., -4.], [-3., 7.], [-8., 8.]]), Path(&[[1., -5.], [5., -1.]])],
        Pictogram::Home => &[Path(&[[-9., 0.], [0., -8.5], [9., 0.]]), Path(&[[-6., -2.], [-6., 8.], [6., 8.], [6., -2.]]), Block(0., 5., 3.5, 6., 1.)],
        Pictogram::Bin => &[Path(&[[-8., -5.], [8., -5.]]), Path(&[[-2.5, -8.5], [2.5, -8.5]]), Path(&[[-6., -5.], [-5., 9.], [5., 9.], [6., -5.]]), Path(&[[0., -1.], [0., 5.]])],
        Pictogram::Tick => &[Path(&[[-8., 1.], [-2.5, 6.5], [8., -6.]])],
        Pictogram::Lock => &[Block(0., 3.5, 15., 11., 2.5), Frame(0., -2.5, 10.5, 14., 5.2)],
        Pictogram::Folder => &[Path(&[[-9., -7.], [-3., -7.], [-1., -4.], [9., -4.], [9., 7.], [-9., 7.], [-9., -7.]])],
        Pictogram::Back => &[Path(&[[8., 0.], [-8., 0.]]), Path(&[[-2., -6.], [-8., 0.], [-2., 6.]])],
        Pictogram::Crown => &[Triangle(-5.5, -1., 9., 170.), Triangle(0., -2.5, 12., 180.), Triangle(5.5, -1., 9., 190.), Block(0., 4.2, 17., 4.5, 1.)],
        Pictogram::Ghost => &[Arc(0., -1., 7.5, 180., 0.), Path(&[[-7.5, -1.], [-7.5, 8.5], [-3.75, 5.5], [0., 8.5], [3.75, 5.5], [7.5, 8.5], [7.5, -1.]]), Dot(-2.8, -1.5, 1.6), Dot(2.8, -1.5, 1.6)],
        Pictogram::Keys => &[Frame(0., 0., 22., 15., 3.), Dot(-5., -2.2, 1.2), Dot(0., -2.2, 1.2), Dot(5., -2.2, 1.2), Path(&[[-4.5, 2.6], [4.5, 2.6]])],
        Pictogram::Sliders => &[Path(&[[-9., -4.5], [9., -4.5]]), Dot(3.5, -4.5, 3.2), Path(&[[-9., 4.5], [9., 4.5]]), Dot(-3.5, 4.5, 3.2)],
        Pictogram::Plus => &[Path(&[[-8., 0.], [8., 0.]]), Path(&[[0., -8.], [0., 8.]])],
        Pictogram::Cross => &[Path(&[[-6.5, -6.5], [6.5, 6.5]]), Path(&[[-6.5, 6.5], [6.5, -6.5]])],
        Pictogram::Lens => &[Ring(-2., -2., 6.), Path(&[[2.8, 2.8], [8., 8.]])],
    }
}

impl Mark {
    fn quads(&self, color: Rgba) -> Vec<Quad> {
        let line = |from: Vec2, to: Vec2, width: f32| {
            let cap = (to - from).normalize_or_zero() * width / 2.0;
            Quad::line(from - cap, to + cap, width, color).pill()
        };
        let block = |x, y, width, height, fill| Quad::new(Vec2::new(x, y), Vec2::new(width, height), fill);
        vec![match *self {
            Self::Path(points) => {
                return points.windows(2).map(|ends| line(ends[0].into(), ends[1].into(), STROKE)).collect();
            }
            Self::Spokes(count, inner, outer) => {
                let ways = (0..count).map(|spoke| {
                    Vec2::from_angle(std::f32::consts::TAU * f32::from(spoke) / f32::from(count))
                });
                return ways
                    .map(|way| Quad::line(way * inner, way * (outer + 1.0), 1.8 * STROKE, color).rounded(0.8))
                    .collect();
            }
            Self::Ring(x, y, radius) => {
                Quad::circle(Vec2::new(x, y), radius + STROKE / 2.0, Rgba::CLEAR).rimmed(STROKE, color)
            }
            Self::Dot(x, y, radius) => Quad::circle(Vec2::new(x, y), radius, color),
            Self::Frame(x, y, width, height, corner) => {
                block(x, y, width, height, Rgba::CLEAR).rounded(corner).rimmed(STROKE, color)
            }
            Self::Block(x, y, width, height, corner) => block(x, y, width, height, color).rounded(corner),
            Self::Triangle(x, y, size, degrees) => {
                Quad { taper: 1.0, ..block(x, y, size, 0.9 * size, color) }.rotated(degrees.to_radians())
            }
            Self::Arc(x, y, radius, span, degrees) => Quad::arc(radius, STROKE, span.to_radians(), color)
                .placed(Vec2::NEG_Y * radius, 0.0)
                .placed(Vec2::new(x, y), degrees.to_radians()),
        }]
    }
}

impl LayerBuilder<'_> {
    /// Draws a pictogram that is `size` units across.
    pub(in crate::ui) fn pictogram(&mut self, pictogram: Pictogram, at: Vec2, size: f32, color: Rgba) {
        let scale = size * self.layout.unit / 20.0;
        let quads = marks(pictogram).iter().flat_map(|mark| mark.quads(color));
        self.layer.quads.extend(quads.map(|quad| quad.magnified(scale).placed(at, 0.0)));
    }
}
