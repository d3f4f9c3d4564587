//! A marked pixel in the corner of the real window. Each frame paints over it, which shows that one was drawn.

use x11rb::protocol::xproto::*;
use x11rb::rust_connection::RustConnection;

const MAGENTA: u32 = 0xff00ff;

pub struct FrameMark {
    x: RustConnection,
    window: Window,
}

impl FrameMark {
    pub fn new(display: &str, window: &str) -> Self {
        Self { x: RustConnection::connect(Some(display)).unwrap().0, window: window.parse().unwrap() }
    }

    pub fn draw(&self) {
        let Self { x, window } = self;
        let pen = GcontextWrapper::create_gc(x, *window, &CreateGCAux::new().foreground(MAGENTA)).unwrap();
        let corner = [Point { x: 0, y: 0 }];
        x.poly_point(CoordMode::ORIGIN, *window, pen.gcontext(), &corner).unwrap().check().unwrap();
    }

    pub fn is_there(&self) -> bool {
        let corner = self.x.get_image(ImageFormat::Z_PIXMAP, self.window, 0, 0, 1, 1, !0).unwrap();
        corner.reply().unwrap().data[..3] == MAGENTA.to_le_bytes()[..3]
    }

    /// The game answers this even if its picture is still.
    pub fn ask_for_frame(&self) {
        let window = self.window;
        let expose =
            ExposeEvent { response_type: EXPOSE_EVENT, window, width: 1, height: 1, ..Default::default() };
        self.x.send_event(false, window, EventMask::NO_EVENT, expose).unwrap().check().unwrap();
    }
}
