//! The links that cagewise's page makes: `#play/1.`, then the puzzle object under zlib in URL-safe Base64.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::{Code, Joined, stop};
use crate::formats::draft::Draft;
use crate::formats::text::split_digits;
use crate::formats::{Format, ReadOptions, json, limits, object};

pub(super) const CODE: Code = Code { format: Format::PageLink, start, signs: ".-_", read };

const MARK: &str = "#play/";

fn start(line: &str) -> Option<usize> {
    let start = line.find(MARK)? + MARK.len();
    let (version, rest) = split_digits(&line[start..]);
    (!version.is_empty() && rest.starts_with('.')).then_some(start)
}

fn read(joined: &Joined, draft: &mut Draft<'_>) -> Option<()> {
    const DAMAGED: &str = "the link is cut short or damaged";
    let (version, data) = joined.text.split_once('.').or_else(|| stop(draft, joined.end(), DAMAGED))?;
    if version != "1" {
        return stop(draft, joined.spot(version), "this link was made by a later cagewise: upgrade to read it");
    }
    let packed = URL_SAFE_NO_PAD.decode(data.trim_end_matches('.')).unwrap_or_default();
    let value = match decompress_to_vec_zlib_with_limit(&packed, limits::TEXT_BYTES) {
        Err(error) if error.status == TINFLStatus::HasMoreOutput => {
            return stop(draft, joined.spot(data), format!("once unpacked, {}", limits::too_long(limits::TEXT_BYTES)));
        }
        unpacked => unpacked.ok().and_then(|bytes| json::tree(str::from_utf8(&bytes).ok()?).ok()),
    };
    object::read(&value.or_else(|| stop(draft, joined.end(), DAMAGED))?, &ReadOptions::default(), draft);
    Some(())
}
