// This is added to the end of an example's copy, to take its picture. These functions take the
// place of macroquad's, whose names came in by a `*`.
//
// The copy is run as `PROGRAM PICTURE X Y CLICKS`. Its clock stands at one second, and its pointer at
// the pixel (X, Y). It gets a click in each of its first frames, saves the next frame, and exits.

static FRAME: std::sync::atomic::AtomicU32 = std::sync::atomic::AtomicU32::new(0);

fn argument(index: usize) -> f32 {
    std::env::args().nth(index).unwrap().parse().unwrap()
}

fn is_clicking() -> bool {
    FRAME.load(std::sync::atomic::Ordering::Relaxed) < argument(4) as u32
}

#[allow(dead_code)]
fn get_time() -> f64 {
    1.0
}

fn mouse_position() -> (f32, f32) {
    (argument(2), argument(3))
}

#[allow(dead_code)]
fn mouse_position_local() -> Vec2 {
    Vec2::from(mouse_position()) / vec2(screen_width(), screen_height()) * 2.0 - 1.0
}

fn is_mouse_button_pressed(button: MouseButton) -> bool {
    button == MouseButton::Left && is_clicking()
}

async fn next_frame() {
    if !is_clicking() {
        get_screen_data().export_png(&std::env::args().nth(1).unwrap());
        std::process::exit(0);
    }
    FRAME.fetch_add(1, std::sync::atomic::Ordering::Relaxed);
    macroquad::window::next_frame().await;
}
