//! A quick look at an area, to tell which of its tallies might conclude something. Nearly none does.
//!
//! It adds up the least and the most that each share can contribute, for all of a rule's measures at once, one to a
//! lane. A share is worked out once, however many areas have it.

use smallvec::SmallVec;
use wide::{CmpEq, CmpGt, CmpLt, i16x16 as Lanes};

use super::segments::Segment;
use super::tally::{self, MAX_UNDECIDED};
use crate::board::{Area, Board, CellSet, Combo, GroupId, State, bits};
use crate::step::reason::Measure;

/// What some shares can contribute between them.
#[derive(Clone, Copy, Default)]
struct Range {
    least: Lanes,
    most: Lanes,
    /// How many of them have a choice of values, and how many may have a gap among those.
    undecided: Lanes,
    gaps: Lanes,
    /// No share's values lie further apart than this.
    widest: Lanes,
}

impl Range {
    /// That of one share, unless it has no value. `each` shows its values to the function that it is given.
    #[inline(always)]
    fn of(each: impl FnOnce(&mut dyn FnMut(Lanes)) -> Option<()>) -> Option<Self> {
        let (mut least, mut most, mut odd, mut even) =
            (Lanes::splat(i16::MAX), Lanes::splat(-1), Lanes::ZERO, Lanes::ZERO);
        each(&mut |value| (least, most, odd, even) = (least.min(value), most.max(value), odd | value, even | !value))?;
        let (widest, one) = (most - least, Lanes::ONE);
        // Values that span 2 have no gap if some are odd and some even.
        let gaps = widest.cmp_gt(one + (odd & even & one)) & one;
        (most.as_array_ref()[0] >= 0).then_some(Self { least, most, undecided: widest.min(one), gaps, widest })
    }

    #[inline]
    fn add(&mut self, other: &Self) {
        (self.least, self.most) = (self.least + other.least, self.most + other.most);
        (self.undecided, self.gaps) = (self.undecided + other.undecided, self.gaps + other.gaps);
        self.widest = self.widest.max(other.widest);
    }

    #[inline]
    fn take(&mut self, other: &Self) {
        (self.least, self.most) = (self.least - other.least, self.most - other.most);
        (self.undecided, self.gaps) = (self.undecided - other.undecided, self.gaps - other.gaps);
    }
}

pub(super) struct Sieve<'a> {
    board: &'a Board,
    state: &'a State,
    /// At most 16, all of one kind.
    measures: &'a [Measure],
    /// What each digit counts for, and a whole house.
    values: [Lanes; 17],
    house_total: Lanes,
    /// Every bit of a total that matters: for parity, only the last.
    kept: Lanes,
    cells: Vec<Range>,
    /// Each house, counted cell by cell.
    houses: Vec<Range>,
    /// What changes when the cells of a segment count together.
    segments: Vec<Range>,
    /// For each cage, those of its segments that are known, and where they are in `segments`.
    known: Vec<SmallVec<[(u16, usize); 6]>>,
}

impl<'a> Sieve<'a> {
    pub fn new(board: &'a Board, state: &'a State, measures: &'a [Measure]) -> Self {
        let kept = Lanes::splat(if measures == [Measure::Parity] { 1 } else { -1 });
        let mut values = [Lanes::ZERO; 17];
        for digit in 1..=board.size {
            values[usize::from(digit)] =
                lanes(measures, |measure| Some(tally::value(measure, digit))).unwrap_or_default();
        }
        let cell = |cell| {
            let digits = state.digits(cell).iter();
            let each = |see: &mut dyn FnMut(Lanes)| {
                digits.for_each(|digit| see(values[usize::from(digit)] & kept));
                Some(())
            };
            Range::of(each).unwrap_or_default()
        };
        let cells: Vec<Range> = (0..board.names.len()).map(cell).collect();
        let house = |house| {
            let mut range = Range::default();
            board.house_cells(house).iter().for_each(|&cell| range.add(&cells[usize::from(cell)]));
            range
        };
        let houses = (0..board.houses.len()).map(house).collect();
        let house_total = values.iter().fold(Lanes::ZERO, |total, &value| total + value);
        let (segments, known) = (Vec::with_capacity(4 * board.cage_count), vec![SmallVec::new(); board.cage_count]);
        Self { board, state, measures, values, house_total, kept, cells, houses, segments, known }
    }

    /// A bit for each measure by which the area, with these of its cages, might conclude something.
    pub fn promising(&mut self, area: &Area, groups: &[GroupId]) -> u16 {
        let mut all = Range::default();
        bits(area.houses).for_each(|house| all.add(&self.houses[house]));
        for &group in groups {
            let at = self.segment(group, area.cells);
            all.add(&self.segments[at]);
        }
        let at_most = |count: usize| all.undecided.cmp_lt(Lanes::splat(count as i16 + 1));
        let total = self.house_total * Lanes::splat(area.count as i16);
        let is_settled = at_most(0) & ((total - all.least) & self.kept).cmp_eq(Lanes::ZERO);
        let is_tight = total.cmp_lt(all.least + all.widest)
            | (total + all.widest).cmp_gt(all.most)
            | all.gaps.cmp_gt(Lanes::ZERO) & at_most(MAX_UNDECIDED)
            | self.kept.cmp_eq(Lanes::ONE);
        let promising = is_tight & !is_settled & at_most(tally::most_undecided(self.measures[0]));
        (promising.move_mask() as u32 & ((1 << self.measures.len()) - 1)) as u16
    }

    /// Where the group's part in the area is in `segments`.
    #[inline]
    fn segment(&mut self, group: GroupId, area: CellSet) -> usize {
        let (cage, cells) = (self.board.root(group), &self.board.groups[group].cells);
        // A group that is too large for this to tell its parts apart has no list, and only counts if it is whole.
        let key = match cells.len() {
            ..=16 => self.board.positions(group, area),
            _ => self.board.groups[group].set.is_subset(area).into(),
        };
        if let Some(&(_, at)) = self.known[cage].iter().find(|&&(known, _)| known == key) {
            return at;
        }
        let segment = Segment::of(self.board, group, area);
        let change = self.together(&segment, group).map(|mut range| {
            segment.cells.iter().for_each(|cell| range.take(&self.cells[cell]));
            range
        });
        self.known[cage].push((key, self.segments.len()));
        self.segments.push(change.unwrap_or_default());
        self.segments.len() - 1
    }

    /// What the segment can contribute, unless it must count cell by cell.
    fn together(&self, segment: &Segment, group: GroupId) -> Option<Range> {
        // A larger value is out of any area's reach too.
        let by_clue = |measure| tally::by_clue(self.board, segment, measure).map(|value| value.min(4096));
        if let Some(value) = lanes(self.measures, by_clue) {
            return Some(Range { least: value, most: value, ..Range::default() });
        }
        let total = |option: Combo| {
            let counted = |digit: u8| self.values[usize::from(digit)] * Lanes::splat(option.count(digit).into());
            option.digits.iter().fold(Lanes::ZERO, |total, digit| total + counted(digit)) & self.kept
        };
        self.board.groups[group].is_listed().then_some(())?;
        Range::of(|see| segment.each_option(self.board, self.state, |option| see(total(option))))
    }
}

fn lanes(measures: &[Measure], value: impl Fn(Measure) -> Option<i64>) -> Option<Lanes> {
    let mut lanes = [0; 16];
    for (lane, &measure) in lanes.iter_mut().zip(measures) {
        *lane = value(measure)? as i16;
    }
    Some(Lanes::new(lanes))
}
