//! Turns a layout into a board's look-up tables, at compile time.

use super::layouts::Stroke;
use super::{Board, MAX_EDGES, MAX_LINES, SetTable};
use crate::{Point, PointSet};

impl Board {
    pub(super) const fn build(names: &'static [&'static str], stroke_groups: &[&[Stroke]]) -> Self {
        let mut board = Self {
            names,
            points: PointSet((1 << names.len()) - 1),
            neighbours: [PointSet::EMPTY; Point::COUNT],
            lines_through: [0; Point::COUNT],
            lines: [PointSet::EMPTY; MAX_LINES],
            line_count: 0,
            slot_points: [Point(0); 64],
            edges: [[Point(0); 2]; MAX_EDGES],
            edge_count: 0,
            slots: SetTable::EMPTY,
            edges_touched: SetTable::EMPTY,
        };
        let mut group = 0;
        while group < stroke_groups.len() {
            let mut stroke = 0;
            while stroke < stroke_groups[group].len() {
                board.add_stroke(stroke_groups[group][stroke]);
                stroke += 1;
            }
            group += 1;
        }
        board
    }

    const fn add_stroke(&mut self, stroke: Stroke) {
        let (first, second) = (self.find(stroke[0]), self.find(stroke[1]));
        self.add_edge(first, second);
        if stroke.len() == 3 {
            let third = self.find(stroke[2]);
            self.add_edge(second, third);
            self.add_line([first, second, third]);
        }
    }

    const fn add_edge(&mut self, from: Point, to: Point) {
        self.neighbours[from.index()] = self.neighbours[from.index()].with(to);
        self.neighbours[to.index()] = self.neighbours[to.index()].with(from);
        self.edges_touched.add(from, 1 << self.edge_count);
        self.edges_touched.add(to, 1 << self.edge_count);
        self.edges[self.edge_count] = [from, to];
        self.edge_count += 1;
    }

    const fn add_line(&mut self, points: [Point; 3]) {
        let line = self.line_count;
        let mut place = 0;
        while place < 3 {
            let (point, slot) = (points[place], place * MAX_LINES + line);
            self.slots.add(point, 1 << slot);
            self.slot_points[slot] = point;
            self.lines[line] = self.lines[line].with(point);
            self.lines_through[point.index()] |= 1 << line;
            place += 1;
        }
        self.line_count += 1;
    }

    const fn find(&self, name: &str) -> Point {
        let mut index = 0;
        while !self.names[index].eq_ignore_ascii_case(name) {
            index += 1;
        }
        Point(index as u8)
    }
}

impl SetTable {
    const EMPTY: Self = Self([[0; 256]; 3]);

    const fn add(&mut self, point: Point, bits: u64) {
        let mut byte = 0;
        while byte < 256 {
            if byte >> (point.0 % 8) & 1 != 0 {
                self.0[point.index() / 8][byte] |= bits;
            }
            byte += 1;
        }
    }
}
