//! Alternating inference chains, and the skyscraper, which is the shortest on one digit.
//!
//! Suppose a candidate is true. A weak link makes something false, a strong link then makes something else true, and
//! so on. If the chain comes back to deny the candidate, it was false. Each link follows from the one before alone.
//!
//! ```text
//! a is 5  →  b is not 5  →  b is 7  →  c is not 7  →  c is 5  →  a is not 5
//! ```

use itertools::Itertools;
use smallvec::SmallVec;

use super::links::{self, Node, Via};
use super::{Argument, Citing, Found, Reads, Scan, Size, Wanted};
use crate::board::{Board, CellSet, Effect, MAX_LISTED, State};
use crate::model::Digits;
use crate::step::Reason;
use crate::step::reason::Link;

/// The most strong links in a chain, which then has eleven links in all.
pub(super) const MAX_STRONG: usize = 5;

pub(super) fn skyscraper(scan: &mut Scan) {
    let (board, state) = (scan.board, scan.state);
    scan.board.spend(30);
    let shapes = (1..=board.size).cartesian_product(board.lines()).flat_map(|(digit, lines)| {
        let two_places = |line: usize| Some((line, (board.houses[line] & state.places(digit)).iter().collect_tuple()?));
        let towers: Vec<(usize, (usize, usize))> = lines.filter_map(two_places).collect();
        towers.into_iter().tuple_combinations().flat_map(move |((first, (a, b)), (second, (c, d)))| {
            [[a, b, c, d], [a, b, d, c], [b, a, c, d], [b, a, d, c]].map(|cells| (digit, first, second, cells))
        })
    });
    scan.offer(shapes.filter_map(|(digit, first, second, [top, foot, other_foot, other_top])| {
        let lines = board.houses_at[foot] & board.houses_at[other_foot] & ((1 << board.boxes().start) - 1);
        let losers = board.peers[top] & board.peers[other_top] & state.places(digit);
        let loser = losers.iter().find(|&cell| lines != 0 && cell != foot && cell != other_foot)?;
        let vias = [Via::Sight, Via::House(first), Via::Sight, Via::House(second), Via::Sight];
        let nodes = [top, foot, other_foot, other_top, loser].map(|cell| Node::Digit(cell, digit));
        Found::of(Chain { links: vias.into_iter().zip(nodes).collect() }, board, state)
    }));
}

/// The nodes that have been met, numbered in that order.
struct Nodes {
    all: Vec<Node>,
    /// Each node's number, from 1: the digits of each cell, and after them the combinations of each group.
    numbers: Vec<u16>,
    cells: usize,
}

impl Nodes {
    fn new(board: &Board) -> Self {
        let cells = board.names.len();
        Self { all: Vec::new(), numbers: vec![0; 16 * cells + MAX_LISTED * board.groups.len()], cells }
    }

    #[inline]
    fn number(&mut self, node: Node) -> u16 {
        let number = &mut self.numbers[match node {
            Node::Digit(cell, digit) => 16 * cell + usize::from(digit - 1),
            Node::Combo(group, index) => 16 * self.cells + MAX_LISTED * group + index,
        }];
        if *number == 0 {
            self.all.push(node);
            *number = self.all.len() as u16;
        }
        *number - 1
    }
}

#[derive(Clone, Copy)]
struct Edge {
    from: u16,
    to: u16,
    via: Via,
}

/// The links of one strength, sorted by the node that they leave.
struct Edges {
    all: Vec<Edge>,
    starts: Vec<usize>,
}

impl Edges {
    fn new(unsorted: &[Edge], nodes: usize) -> Self {
        let (mut all, mut starts) = (unsorted.to_vec(), vec![0; nodes + 1]);
        unsorted.iter().for_each(|edge| starts[usize::from(edge.from)] += 1);
        (0..nodes).for_each(|node| starts[node + 1] += starts[node]);
        for &edge in unsorted.iter().rev() {
            starts[usize::from(edge.from)] -= 1;
            all[starts[usize::from(edge.from)]] = edge;
        }
        Self { all, starts }
    }

    #[inline]
    fn leaving(&self, node: u16) -> &[Edge] {
        &self.all[self.starts[usize::from(node)]..self.starts[usize::from(node) + 1]]
    }
}

struct Graph {
    nodes: Vec<Node>,
    weak: Edges,
    strong: Edges,
    /// How many nodes have a strong link. They come first.
    linked: usize,
}

impl Graph {
    fn new(board: &Board, state: &State) -> Self {
        let (mut nodes, groups) = (Nodes::new(board), links::small_groups(board, state));
        let (mut weak, mut strong) = (Vec::new(), Vec::new());
        links::each_strong(board, state, &groups, |a, b, via| {
            let (a, b) = (nodes.number(a), nodes.number(b));
            strong.extend([Edge { from: a, to: b, via }, Edge { from: b, to: a, via }]);
        });
        // A weak link is of use only toward a node from which a strong link goes on.
        let linked = nodes.all.len();
        links::each_weak(board, state, &groups, |a, b, via| {
            let (a, b) = (nodes.number(a), nodes.number(b));
            for (from, to) in [(a, b), (b, a)] {
                if usize::from(to) < linked {
                    weak.push(Edge { from, to, via });
                }
            }
        });
        Self { weak: Edges::new(&weak, nodes.all.len()), strong: Edges::new(&strong, linked), nodes: nodes.all, linked }
    }

    /// The shortest chain with at most this many strong links by which the node denies itself.
    fn refute(&self, start: u16, most_strong: usize, work: &mut u64) -> Option<Vec<(Via, Node)>> {
        // For each node reached as false, and as true: the link that led there.
        let mut reached: Vec<Option<&Edge>> = vec![None; 2 * self.linked];
        let (falsified, verified) = reached.split_at_mut(self.linked);
        let (mut queue, mut next) = (SmallVec::<[u16; 128]>::from_slice(&[start]), 0);
        for _ in 0..most_strong {
            for at in std::mem::replace(&mut next, queue.len())..queue.len() {
                *work += 1;
                for weak in self.weak.leaving(queue[at]) {
                    if falsified[usize::from(weak.to)].is_some() || weak.to == start {
                        continue;
                    }
                    falsified[usize::from(weak.to)] = Some(weak);
                    for strong in self.strong.leaving(weak.to).iter().filter(|strong| strong.to != start) {
                        if verified[usize::from(strong.to)].is_none() {
                            verified[usize::from(strong.to)] = Some(strong);
                            queue.push(strong.to);
                        }
                    }
                }
            }
            if let Some(back) = self.weak.leaving(start).iter().find(|back| verified[usize::from(back.to)].is_some()) {
                let (mut links, mut at) = (vec![(back.via, self.nodes[usize::from(start)])], back.to);
                for reached in [&verified, &falsified].into_iter().cycle() {
                    let Some(edge) = (at != start).then(|| reached[usize::from(at)]).flatten() else { break };
                    links.push((edge.via, self.nodes[usize::from(at)]));
                    at = edge.from;
                }
                links.reverse();
                return Some(links);
            }
        }
        None
    }
}

pub(super) fn shortest(scan: &mut Scan) {
    let (board, state, graph) = (scan.board, scan.state, Graph::new(scan.board, scan.state));
    let (mut work, mut chains) = (10 * graph.nodes.len() as u64, Vec::<Vec<(Via, Node)>>::new());
    // A chain leaves its start by one weak link and comes back by another.
    for start in (0..graph.nodes.len() as u16).filter(|&start| graph.weak.leaving(start).len() > 1) {
        let to_beat = chains.last().filter(|_| scan.wanted == Wanted::Simplest);
        chains.extend(graph.refute(start, to_beat.map_or(MAX_STRONG, |links| links.len() / 2 - 1), &mut work));
    }
    board.spend(work);
    chains.sort_by_key(Vec::len);
    scan.offer(chains.into_iter().filter_map(|links| Found::of(Chain { links }, board, state)));
}

/// Weak and strong links in turn, each with the node that it leads to. The last node is also the start.
struct Chain {
    links: Vec<(Via, Node)>,
}

impl Chain {
    fn start(&self) -> Node {
        self.links[self.links.len() - 1].1
    }

    /// Each link's two ends, and whether it is strong.
    fn each(&self) -> impl Iterator<Item = (Node, Node, Via, bool)> {
        let before = [self.start()].into_iter().chain(self.links.iter().map(|&(_, node)| node));
        before.zip(&self.links).enumerate().map(|(at, (from, &(via, to)))| (from, to, via, at % 2 == 1))
    }
}

impl Argument for Chain {
    fn conclude(&self, board: &Board, state: &State) -> Effect {
        let holds = |(from, to, via, strong)| {
            (if strong { links::is_strong } else { links::is_weak })(board, state, from, to, via)
        };
        let mut effect = Effect::default();
        match self.start() {
            _ if !self.each().all(holds) => {}
            Node::Digit(cell, digit) => effect.remove(state, cell, Digits::only(digit)),
            Node::Combo(group, index) => effect.keep_combos(state, group, !(1 << index)),
        }
        effect.settled()
    }

    fn reads(&self, board: &Board) -> Reads {
        self.links.iter().fold(Reads::cells(CellSet::EMPTY), |reads, &(via, node)| {
            let reads = node.read_into(board, reads);
            match via {
                Via::House(house) => Reads { cells: reads.cells | board.houses[house], ..reads },
                Via::Group(group) => reads.with_group(board, group),
                Via::Cell | Via::Sight => reads,
            }
        })
    }

    fn describe(&self, citing: &mut Citing, _: &Effect) -> Reason {
        let start = self.start().statement(citing, true);
        let link = |(from, to, via, strong): (Node, Node, Via, bool)| Link {
            via: citing.apart(|citing| links::cite(citing, from, to, via)),
            then: to.statement(citing, strong),
        };
        Reason::Chain { start, links: self.each().map(link).collect() }
    }

    fn size(&self, _: &Board, _: &State) -> Size {
        Size { cases: self.links.len() as u32, houses: self.links.len() as u32 / 2, terms: 0 }
    }
}
