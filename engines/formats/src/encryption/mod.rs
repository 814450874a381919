//! Files in the age format, encrypted to keys or with a passphrase. They are streams of any length.
//!
//! This module is no part of the promised interface.

mod header;
mod keys;
mod stanza;

use std::io::{self, BufRead, BufReader, Cursor, Read, Write};

use age::armor::{ArmoredReadError, ArmoredReader, ArmoredWriter, Format};
use age::secrecy::SecretString;
use age::stream::StreamWriter;
use age::{DecryptError, Decryptor, Encryptor, Identity};
use encoding_rs_io::DecodeReaderBytes;

use crate::keys::foreign::check_scrypt;
use crate::keys::{KeyError, PublicKey, SecretKey};

/// The most keys to which a file is encrypted.
const MAX_RECIPIENTS: usize = 256;
/// The cost of a new passphrase, as in age: scrypt with 2¹⁸ blocks, or 256 MiB.
const WORK_FACTOR: u8 = 18;

/// Why a file could not be encrypted or decrypted.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs)]
pub enum EncryptionError {
    /// This holds the start of the input, from which its kind may be told.
    #[error("this is not an encrypted file")]
    OtherKind(Vec<u8>),
    #[error("the file has an unknown version of the age format")]
    UnknownVersion,
    #[error("the header is longer than the limit of 256 KiB in 4096 lines")]
    LongHeader,
    #[error("the file has been changed or cut short")]
    Damaged,
    #[error("the file's armour has been changed or cut short")]
    Armor,
    #[error("the file is not encrypted to this key")]
    OtherKey,
    #[error("wrong passphrase, or the file is damaged")]
    WrongPassphrase,
    #[error("the age format takes only a passphrase in UTF-8")]
    NotUtf8,
    #[error("a file is encrypted to between 1 and {MAX_RECIPIENTS} keys")]
    Count,
    #[error("nothing can be encrypted to this type of key")]
    Unsuitable(Box<PublicKey>),
    #[error(transparent)]
    Key(#[from] KeyError),
    #[error(transparent)]
    Io(io::Error),
}

type Result<T> = std::result::Result<T, EncryptionError>;

impl EncryptionError {
    /// Tells a failed read of the input from a failed check of it.
    pub fn of_read(cause: io::Error) -> Self {
        match cause.kind() {
            _ if cause.get_ref().is_some_and(|inner| inner.is::<ArmoredReadError>()) => Self::Armor,
            io::ErrorKind::InvalidData | io::ErrorKind::UnexpectedEof => Self::Damaged,
            _ => Self::Io(cause),
        }
    }

    fn of_age(error: DecryptError) -> Self {
        match error {
            DecryptError::NoMatchingKeys => Self::OtherKey,
            DecryptError::UnknownFormat => Self::UnknownVersion,
            DecryptError::Io(cause) => Self::of_read(cause),
            _ => Self::Damaged,
        }
    }
}

/// A new file key, wrapped for those who may read the file.
pub struct Lock(Encryptor);

impl Lock {
    /// For the owner of any one of these keys.
    pub fn for_keys<'a>(keys: impl ExactSizeIterator<Item = &'a PublicKey>) -> Result<Self> {
        if !(1..=MAX_RECIPIENTS).contains(&keys.len()) {
            return Err(EncryptionError::Count);
        }
        let recipients = keys.map(keys::recipient).collect::<Result<Vec<_>>>()?;
        Self::of(recipients.iter().map(|recipient| &**recipient))
    }

    /// For whoever knows the passphrase.
    pub fn for_passphrase(passphrase: &[u8]) -> Result<Self> {
        check_work(WORK_FACTOR)?;
        let mut recipient = age::scrypt::Recipient::new(as_text(passphrase)?);
        recipient.set_work_factor(WORK_FACTOR);
        Self::of([&recipient as _].into_iter())
    }

    fn of<'a>(recipients: impl Iterator<Item = &'a dyn age::Recipient>) -> Result<Self> {
        let failed =
            |cause: age::EncryptError| EncryptionError::Io(io::Error::other(cause.to_string()));
        Encryptor::with_recipients(recipients).map(Self).map_err(failed)
    }

    /// Writes the header. With `armor`, the whole file is text.
    pub fn start(self, output: &mut dyn Write, armor: bool) -> io::Result<Encrypting<'_>> {
        let format = if armor { Format::AsciiArmor } else { Format::Binary };
        self.0.wrap_output(ArmoredWriter::wrap_output(output, format)?).map(Encrypting)
    }
}

/// Encrypts what is written to it. The file is valid only after [`finish`](Self::finish).
// It is not generic, so that age's loops are compiled here, for speed, and not in the commands.
pub struct Encrypting<'a>(StreamWriter<ArmoredWriter<&'a mut dyn Write>>);

impl Encrypting<'_> {
    /// Adds plain bytes.
    pub fn put(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.0.write_all(bytes)
    }

    /// Writes the last chunk.
    pub fn finish(self) -> io::Result<()> {
        self.0.finish()?.finish().map(drop)
    }
}

/// What a file decrypts to. It is boxed so that age's loops are compiled here too.
type Plain<'a> = Box<dyn Read + Send + 'a>;

/// An encrypted file whose header has been read, and not yet checked.
pub struct Encrypted<'a> {
    decryptor: Decryptor<Box<dyn BufRead + Send + 'a>>,
    /// The first line of each stanza, in words.
    stanzas: Vec<Vec<String>>,
}

impl<'a> Encrypted<'a> {
    /// Reads the header of a file, with or without armour.
    pub fn read(input: impl Read + Send + 'a) -> Result<Self> {
        // Input without a byte-order mark passes through as it is.
        let mut input = DecodeReaderBytes::new(input);
        let mut start = Vec::new();
        (&mut input).take(512).read_to_end(&mut start).map_err(EncryptionError::Io)?;
        let (start, is_armored) = header::recognise(start)?;
        let input = Cursor::new(start).chain(input);
        let mut input: Box<dyn BufRead + Send + 'a> = match is_armored {
            true => Box::new(ArmoredReader::new(input)),
            false => Box::new(BufReader::new(input)),
        };
        let header = header::read(&mut input)?;
        let stanzas = header::stanzas(&header);
        let is_known = header.starts_with(b"age-encryption.org/v1\n");
        let whole: Box<dyn BufRead + Send + 'a> = Box::new(Cursor::new(header).chain(input));
        // age takes any header that it cannot parse for one of another version.
        let decryptor = Decryptor::new_buffered(whole).map_err(|error| match error {
            DecryptError::UnknownFormat if is_known => EncryptionError::Damaged,
            error => EncryptionError::of_age(error),
        })?;
        Ok(Self { decryptor, stanzas })
    }

    /// Whether a passphrase opens it, and no key does.
    pub fn needs_passphrase(&self) -> bool {
        self.decryptor.is_scrypt()
    }

    /// The type of each recipient that the header claims.
    pub fn recipients(&self) -> Vec<String> {
        let real = self.stanzas.iter().filter(|words| !words[0].ends_with("-grease"));
        real.map(|words| match &words[..] {
            [tag, curve, ..] if tag == stanza::TAG => curve.clone(),
            _ => words[0].clone(),
        })
        .collect()
    }

    /// The plain bytes. Each is authentic when it is given, but only reading to the end shows that
    /// none is missing. [`EncryptionError::of_read`] explains a failed read.
    pub fn open(self, keys: &[SecretKey]) -> Result<Plain<'a>> {
        let identities: Vec<_> = keys.iter().flat_map(keys::identities).collect();
        let opened = self.decryptor.decrypt(identities.iter().map(|identity| &**identity));
        Ok(Box::new(opened.map_err(EncryptionError::of_age)?))
    }

    /// The same under a passphrase, whose cost is checked before it is paid.
    pub fn unlock(self, passphrase: &[u8]) -> Result<Plain<'a>> {
        let factor = self.stanzas.first().and_then(|words| words.get(2)?.parse().ok());
        let factor = factor.filter(|_| self.needs_passphrase()).ok_or(EncryptionError::Damaged)?;
        check_work(factor)?;
        let mut identity = age::scrypt::Identity::new(as_text(passphrase)?);
        identity.set_max_work_factor(factor);
        match self.decryptor.decrypt([&identity as &dyn Identity].into_iter()) {
            Ok(plain) => Ok(Box::new(plain)),
            Err(DecryptError::DecryptionFailed) => Err(EncryptionError::WrongPassphrase),
            Err(error) => Err(EncryptionError::of_age(error)),
        }
    }
}

/// The text form of a binary encrypted file, if the bytes are one.
pub fn armored(file: &[u8]) -> Option<String> {
    file.starts_with(header::START).then_some(())?;
    let mut writer = ArmoredWriter::wrap_output(Vec::new(), Format::AsciiArmor).ok()?;
    writer.write_all(file).ok()?;
    String::from_utf8(writer.finish().ok()?).ok()
}

fn check_work(factor: u8) -> std::result::Result<(), KeyError> {
    check_scrypt(1u64.checked_shl(factor.into()).unwrap_or(u64::MAX), 8, 1)?.check_memory()
}

fn as_text(passphrase: &[u8]) -> Result<SecretString> {
    Ok(str::from_utf8(passphrase).map_err(|_| EncryptionError::NotUtf8)?.into())
}
