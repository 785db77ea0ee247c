//! The vertices of a board's surface: cells, and the segments of a window.

use std::fmt;

use super::Colour;

/// A place for a stone. It has meaning only with the board that it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell(u16);

impl Cell {
    pub(crate) const fn new(index: usize) -> Self {
        Self(index as u16)
    }

    /// The cell's place in reading order, from 0, with no gaps.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A quarter of the window's rim. It acts as a stone that is there from the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Segment {
    /// The top side, or the window's upper right.
    Red1,
    /// The right side, or the window's lower right.
    Blue1,
    /// The bottom side, or the window's lower left.
    Red2,
    /// The left side, or the window's upper left.
    Blue2,
}

impl Segment {
    /// The segments in order round the window.
    pub const ALL: [Self; 4] = [Self::Red1, Self::Blue1, Self::Red2, Self::Blue2];

    /// The two segments that `colour` must join.
    pub const fn pair(colour: Colour) -> [Self; 2] {
        match colour {
            Colour::Red => [Self::Red1, Self::Red2],
            Colour::Blue => [Self::Blue1, Self::Blue2],
        }
    }

    /// Whose segment this is.
    pub const fn colour(self) -> Colour {
        match self {
            Self::Red1 | Self::Red2 => Colour::Red,
            Self::Blue1 | Self::Blue2 => Colour::Blue,
        }
    }

    pub(super) const fn name(self) -> &'static str {
        match self {
            Self::Red1 => "red1",
            Self::Blue1 => "blue1",
            Self::Red2 => "red2",
            Self::Blue2 => "blue2",
        }
    }
}

impl fmt::Display for Segment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A vertex of the surface.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Node {
    /// A cell.
    Cell(Cell),
    /// A segment of the window.
    Segment(Segment),
}

impl Node {
    /// The cell, unless this is a segment.
    pub const fn cell(self) -> Option<Cell> {
        match self {
            Self::Cell(cell) => Some(cell),
            Self::Segment(_) => None,
        }
    }

    /// A dense index: the cells, then the segments.
    pub(crate) const fn index(self, cell_count: usize) -> usize {
        match self {
            Self::Cell(cell) => cell.index(),
            Self::Segment(segment) => cell_count + segment as usize,
        }
    }
}

impl From<Cell> for Node {
    fn from(cell: Cell) -> Self {
        Self::Cell(cell)
    }
}

impl From<Segment> for Node {
    fn from(segment: Segment) -> Self {
        Self::Segment(segment)
    }
}

/// The far end of an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Neighbour {
    /// The node at the far end.
    pub node: Node,
    /// Whether the two ends disagree on which way is clockwise. A loop is
    /// one-sided when it has an odd number of twisted edges.
    pub twisted: bool,
}
