//! A layout as a one-page PDF.

use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, TextStr};

use super::layout::{PrintFigure, PrintLayout, WordsBox};

const POINTS_A_MILLIMETRE: f32 = 72.0 / 25.4;
/// How far along the tangents a Bézier curve's handles lie for it to be a quarter circle.
const QUARTER_HANDLE: f32 = 0.552_284_8;
const WORDS: Name<'_> = Name(b"Words");

pub(super) fn write(layout: &PrintLayout, title: &str, ink: &[u8]) -> Vec<u8> {
    let [catalog, tree, page_id, drawing, words, info] = [1, 2, 3, 4, 5, 6].map(Ref::new);
    let [width, height] = [layout.width, layout.height].map(|length| length * POINTS_A_MILLIMETRE);
    let mut pdf = Pdf::new();
    pdf.catalog(catalog).pages(tree);
    pdf.pages(tree).kids([page_id]).count(1);
    pdf.document_info(info).title(TextStr(title)).creator(TextStr("Merels"));

    let mut page = pdf.page(page_id);
    page.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(drawing);
    page.resources().x_objects().pair(WORDS, words);
    page.finish();

    let mut image = pdf.image_xobject(words, ink);
    let [columns, rows] = layout.words.pixels.map(i32::from);
    image.width(columns).height(rows).image_mask(true).bits_per_component(1).decode([1.0, 0.0]);
    image.filter(Filter::RunLengthDecode);
    image.finish();

    let mut content = Content::new();
    content.transform([POINTS_A_MILLIMETRE, 0.0, 0.0, -POINTS_A_MILLIMETRE, 0.0, height]);
    layout.figures.iter().for_each(|figure| draw(&mut content, figure));
    let WordsBox { corner: [left, top], size: [across, down], .. } = layout.words;
    content
        .set_fill_gray(0.0)
        .transform([across, 0.0, 0.0, -down, left, top + down])
        .x_object(WORDS);
    pdf.stream(drawing, &content.finish());
    pdf.finish()
}

fn draw(content: &mut Content, figure: &PrintFigure) {
    match *figure {
        PrintFigure::Line { from, to, width, dash } => {
            content.set_line_width(width).set_dash_pattern(dash, 0.0);
            content.move_to(from[0], from[1]).line_to(to[0], to[1]).stroke();
        }
        PrintFigure::Disc { centre: [x, y], radius, black } => {
            content.set_fill_gray(if black { 0.0 } else { 1.0 }).move_to(x + radius, y);
            for (dx, dy) in [(radius, 0.0), (0.0, radius), (-radius, 0.0), (0.0, -radius)] {
                let (hx, hy) = (dx * QUARTER_HANDLE, dy * QUARTER_HANDLE);
                content.cubic_to(
                    x + dx - hy,
                    y + dy + hx,
                    x - dy + hx,
                    y + dx + hy,
                    x - dy,
                    y + dx,
                );
            }
            content.fill_nonzero();
        }
    }
}
