//! Gives the Windows package's program the icon, the name and the version that Explorer shows.

use ico::{IconDir, IconDirEntry, IconImage, ResourceType};
use std::{env, fs, fs::File, io, path::Path};
use winresource::WindowsResource;

/// Windows picks from icons of these sizes, in pixels.
const ICON_SIZES: [u32; 5] = [16, 32, 48, 64, 256];
const BYTES_PER_PIXEL: usize = 4;

pub fn add_resources() -> io::Result<()> {
    if env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    let folder = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    let icon_path = Path::new(&folder).join("icon.ico");
    write_icons(&icon_path)?;

    let text = fs::read_to_string("assets/app.json")?;
    let app: serde_json::Value = serde_json::from_str(text.trim_start_matches('\u{feff}'))?;
    let name = app["name"].as_str().unwrap_or_default();

    let mut resource = WindowsResource::new();
    resource.set_icon(&icon_path.to_string_lossy());
    resource.set("ProductName", name);
    // The task manager calls a program by this.
    resource.set("FileDescription", name);
    resource.compile()
}

fn write_icons(path: &Path) -> io::Result<()> {
    let picture = IconImage::read_png(File::open("assets/icon.png")?)?;
    let mut icons = IconDir::new(ResourceType::Icon);
    for size in ICON_SIZES {
        icons.add_entry(IconDirEntry::encode(&resized(&picture, size))?);
    }
    icons.write(File::create(path)?)
}

/// Each new pixel is the mean of those that it covers.
fn resized(picture: &IconImage, size: u32) -> IconImage {
    let mut bytes = Vec::new();
    for y in 0..size {
        for x in 0..size {
            let mut sums = [0; BYTES_PER_PIXEL];
            let mut count = 0;
            for row in covered(y, size, picture.height()) {
                for column in covered(x, size, picture.width()) {
                    let start = (row * picture.width() + column) as usize * BYTES_PER_PIXEL;
                    for (sum, byte) in sums.iter_mut().zip(&picture.rgba_data()[start..]) {
                        *sum += u32::from(*byte);
                    }
                    count += 1;
                }
            }
            bytes.extend(sums.map(|sum| (sum / count) as u8));
        }
    }
    IconImage::from_rgba_data(size, size, bytes)
}

/// Returns the old rows, or columns, that lie under a new one. There is always at least one.
fn covered(index: u32, new_size: u32, old_size: u32) -> std::ops::Range<u32> {
    let start = index * old_size / new_size;
    let end = (index + 1) * old_size / new_size;
    start..end.max(start + 1)
}
