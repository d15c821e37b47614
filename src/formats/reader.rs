//! Cuts a stream into one chunk a puzzle, in constant memory.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};
use std::sync::Arc;

use super::encoding::{self, Decoded};
use super::split::{Role, Splitter};
use super::{Chunk, ReadOptions, detect, limits, text};
use crate::printable::printable;

/// A long line is taken in pieces of about this many bytes.
const PIECE: usize = 64 << 10;
/// The last lines of a puzzle that is too long which are kept, since they may be the title and header of the next.
const KEPT_ASIDES: usize = 4;
const REST_UNREAD: &str = ", and the rest of the input was not read";

/// An iterator over the puzzles in a file, each still unparsed. Input with none gives one chunk, which says so.
///
/// ```
/// use cagewise::{ReadOptions, Reader};
///
/// let file = r#"{"kind": "killer", "size": 4, "cages": [], "partial": true}
///               {"kind": "killer", "size": 5, "cages": []}"#;
/// let mut reader = Reader::new(file.as_bytes(), ReadOptions::default());
/// assert_eq!(reader.next().unwrap()?.parse()?.puzzle().size(), 4);
/// assert_eq!(reader.next().unwrap()?.parse().unwrap_err().faults()[0].line(), Some(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Reader<R> {
    input: BufReader<Decoded<R>>,
    options: ReadOptions,
    file: Option<Arc<str>>,
    /// The current line or a piece of it, of which `taken` bytes are dealt with.
    piece: Vec<u8>,
    taken: usize,
    line: usize,
    after_return: bool,
    /// Inside a JSON list of puzzles.
    in_list: bool,
    /// The lines above the next puzzle that are already read: its title, comments and header.
    preamble: Option<Chunk>,
    /// The lines above the file's first JSON, until that is read.
    above: Option<Box<Chunk>>,
    /// The bytes before the current piece.
    offset: u64,
    /// The offset and the line from which input is being dropped.
    dropping_from: (u64, usize),
    any_chunk: bool,
    ended: bool,
}

impl<R: Read> Reader<R> {
    /// Reads UTF-8, UTF-16 or a legacy encoding such as Windows-1252, with any line ends. It buffers its input.
    pub fn new(input: R, options: ReadOptions) -> Self {
        Self {
            input: BufReader::with_capacity(PIECE, encoding::stream(input)),
            options,
            file: None,
            piece: Vec::new(),
            taken: 0,
            line: 1,
            after_return: false,
            in_list: false,
            preamble: None,
            above: None,
            offset: 0,
            dropping_from: (0, 1),
            any_chunk: false,
            ended: false,
        }
    }

    /// The name of the file, for errors to show.
    #[must_use]
    pub fn named(self, file: &str) -> Self {
        Self { file: Some(printable(file).into()), ..self }
    }

    fn rest(&self) -> &[u8] {
        &self.piece[self.taken..]
    }

    /// Makes sure that some of a line is waiting, unless the input has ended.
    fn fill(&mut self) -> io::Result<bool> {
        if self.ended || !self.rest().is_empty() {
            return Ok(!self.ended);
        }
        self.line += usize::from(self.piece.ends_with(b"\n"));
        self.offset += self.piece.len() as u64;
        self.piece.clear();
        self.taken = 0;
        while self.piece.len() < PIECE && !self.piece.ends_with(b"\n") {
            let buffer = match self.input.fill_buf() {
                Ok([]) => break,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                other => other?,
            };
            if std::mem::take(&mut self.after_return) && buffer[0] == b'\n' {
                self.input.consume(1);
                continue;
            }
            let end = memchr::memchr2(b'\n', b'\r', buffer);
            self.piece.extend_from_slice(&buffer[..end.unwrap_or(buffer.len())]);
            self.piece.extend(end.map(|_| b'\n'));
            self.after_return = end.is_some_and(|end| buffer[end] == b'\r');
            let used = end.map_or(buffer.len(), |end| end + 1);
            self.input.consume(used);
        }
        Ok(!self.piece.is_empty())
    }

    fn chunk(&self) -> Chunk {
        Chunk {
            bytes: Vec::new(),
            line: self.line,
            file: self.file.clone(),
            options: self.options.clone(),
            fault: None,
            above: None,
        }
    }

    /// Moves bytes into the chunk, or drops them once it is over the limit.
    fn take(&mut self, count: usize, chunk: &mut Chunk, limit: usize) {
        match &mut chunk.fault {
            None => chunk.bytes.extend_from_slice(&self.rest()[..count]),
            Some(fault) if self.has_dropped_too_much() => {
                fault.push_str(REST_UNREAD);
                self.ended = true;
            }
            Some(_) => {}
        }
        if chunk.bytes.len() > limit {
            self.refuse(chunk, limits::too_long(limit));
        }
        self.taken += count;
    }

    /// Keeps only enough of the chunk to show where it starts.
    fn refuse(&mut self, chunk: &mut Chunk, fault: String) {
        chunk.bytes = chunk.bytes[..chunk.bytes.len().min(200)].to_vec();
        chunk.fault = Some(fault);
        self.dropping_from = (self.offset, self.line);
    }

    fn has_dropped_too_much(&self) -> bool {
        let (offset, line) = self.dropping_from;
        self.offset - offset > limits::DROPPED_BYTES as u64 || self.line - line > limits::DROPPED_LINES
    }

    fn next_chunk(&mut self) -> io::Result<Option<Chunk>> {
        self.dropping_from = (self.offset, self.line);
        while self.fill()? {
            if self.has_dropped_too_much() {
                self.ended = true;
                return Ok(Some(Chunk { fault: Some(limits::no_puzzle_in_reach() + REST_UNREAD), ..self.chunk() }));
            }
            let rest = self.rest().strip_prefix("\u{feff}".as_bytes()).unwrap_or(self.rest()).trim_ascii_start();
            let indent = self.rest().len() - rest.len();
            match rest {
                [] if self.preamble.is_none() => self.taken += indent,
                [b'{', ..] => {
                    (self.taken, self.preamble) = (self.taken + indent, None);
                    return self.json_chunk().map(Some);
                }
                [sign, ..] if opens_list(rest) || (self.in_list && b",]".contains(sign)) => {
                    self.in_list = *sign != b']';
                    self.taken += indent + 1;
                }
                _ => {
                    if let Some(chunk) = self.text_chunk()? {
                        return Ok(Some(chunk));
                    }
                }
            }
        }
        self.ended = true;
        let fault = if self.in_list { "the JSON list is cut short" } else { detect::EMPTY };
        Ok((self.in_list || !self.any_chunk).then(|| Chunk { fault: Some(fault.to_owned()), ..self.chunk() }))
    }

    fn json_chunk(&mut self) -> io::Result<Chunk> {
        let (mut chunk, mut brackets) = (Chunk { above: self.above.take(), ..self.chunk() }, Brackets::default());
        loop {
            let end = brackets.close_in(self.rest());
            self.take(end.unwrap_or(self.rest().len()), &mut chunk, limits::JSON_BYTES);
            let at_line_end = self.piece.ends_with(b"\n");
            if end.is_some() || !self.fill()? || (at_line_end && starts_another_object(&chunk.bytes, self.rest())) {
                return Ok(chunk);
            }
        }
    }

    /// The lines up to the next puzzle, unless they are only comments, or a title above the file's first JSON.
    fn text_chunk(&mut self) -> io::Result<Option<Chunk>> {
        let mut chunk = self.preamble.take().unwrap_or_else(|| self.chunk());
        let mut splitter = Splitter::default();
        // Where the run of asides at the chunk's end starts: its offset and its line.
        let mut asides: Option<(usize, usize)> = None;
        let mut late_asides: VecDeque<Vec<u8>> = VecDeque::new();
        let (mut is_first, mut at_line_start, mut before_json) = (true, true, false);
        while self.fill()? {
            // In YAML, an indented brace belongs to this puzzle.
            let rest = if splitter.is_yaml() { self.rest() } else { self.rest().trim_ascii_start() };
            before_json = at_line_start && !is_first && (rest.starts_with(b"{") || opens_list(rest));
            if before_json {
                break;
            }
            if chunk.fault.is_some() {
                splitter.give_up();
            }
            let role = if at_line_start { splitter.role(&text::tidy(&text::decode(self.rest()))) } else { Role::Body };
            match role {
                Role::Body => {
                    asides = None;
                    late_asides.clear();
                }
                Role::Aside => {
                    asides = asides.or(Some((chunk.bytes.len(), self.line)));
                    late_asides.push_back(self.rest().to_vec());
                    late_asides.drain(..late_asides.len().saturating_sub(KEPT_ASIDES));
                }
                Role::Next if chunk.fault.is_some() => {
                    let line = self.line - late_asides.len();
                    self.preamble = Some(Chunk { bytes: late_asides.make_contiguous().concat(), line, ..self.chunk() });
                    break;
                }
                Role::Next => {
                    self.preamble =
                        asides.map(|(start, line)| Chunk { bytes: chunk.bytes.split_off(start), line, ..self.chunk() });
                    break;
                }
            }
            (is_first, at_line_start) = (false, self.rest().ends_with(b"\n"));
            self.take(self.rest().len(), &mut chunk, limits::TEXT_BYTES);
            if self.line - chunk.line >= limits::LINES && chunk.fault.is_none() && !splitter.is_yaml() {
                self.refuse(&mut chunk, limits::too_many_lines());
            }
        }
        if !self.any_chunk && detect::is_binary(&chunk.bytes) {
            // The rest would only give an error for each brace that happens to start a line.
            self.refuse(&mut chunk, detect::BINARY.into());
            (self.ended, self.preamble) = (true, None);
        }
        let is_title = before_json && !self.any_chunk && !splitter.has_body && !chunk.bytes.contains(&b'}');
        let is_blank = text::lines(&text::tidy(&text::decode(&chunk.bytes))).all(|line| line == "...");
        self.in_list &= is_blank;
        self.above = (is_title && !is_blank).then(|| Box::new(chunk.clone()));
        Ok((chunk.fault.is_some() || !(is_title || is_blank)).then_some(chunk))
    }
}

/// Whether a line starts a JSON list of objects, and not a forum's `[code]`.
fn opens_list(line: &[u8]) -> bool {
    line.strip_prefix(b"[").is_some_and(|rest| matches!(rest.trim_ascii_start(), [] | [b'{' | b']', ..]))
}

impl<R: Read> Iterator for Reader<R> {
    type Item = io::Result<Chunk>;

    fn next(&mut self) -> Option<io::Result<Chunk>> {
        let next = if self.ended { None } else { self.next_chunk().transpose() };
        self.ended |= !matches!(next, Some(Ok(_)));
        self.any_chunk = true;
        next
    }
}

/// Whether a line cannot continue the unclosed object before it, so that one broken line spoils no others.
fn starts_another_object(so_far: &[u8], line: &[u8]) -> bool {
    if !line.starts_with(b"{") {
        return false;
    }
    let holds = |text: &[u8], key: &[u8]| memchr::memmem::find(text, key).is_some();
    let so_far = so_far.trim_ascii_end();
    let awaits_value = matches!(so_far.last(), Some(b'[' | b',' | b':'));
    let wraps = so_far.ends_with(b"\"puzzle\":");
    !awaits_value || (holds(line, b"\"cages\"") && !wraps) || holds(line, b"\"verdict\"")
}

/// Finds the brace that closes a JSON object.
#[derive(Default)]
struct Brackets {
    depth: usize,
    in_string: bool,
    escaped: bool,
}

impl Brackets {
    /// The length up to the closing brace, if this part of a line has it.
    fn close_in(&mut self, bytes: &[u8]) -> Option<usize> {
        for (offset, &byte) in bytes.iter().enumerate() {
            match byte {
                _ if self.escaped => self.escaped = false,
                b'"' => self.in_string = !self.in_string,
                b'\\' => self.escaped = self.in_string,
                b'{' if !self.in_string => self.depth += 1,
                b'}' if !self.in_string => {
                    self.depth -= 1;
                    if self.depth == 0 {
                        return Some(offset + 1);
                    }
                }
                _ => {}
            }
        }
        self.in_string &= !bytes.ends_with(b"\n");
        None
    }
}
