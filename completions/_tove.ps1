
using namespace System.Management.Automation
using namespace System.Management.Automation.Language

Register-ArgumentCompleter -Native -CommandName 'tove' -ScriptBlock {
    param($wordToComplete, $commandAst, $cursorPosition)

    $commandElements = $commandAst.CommandElements
    $command = @(
        'tove'
        for ($i = 1; $i -lt $commandElements.Count; $i++) {
            $element = $commandElements[$i]
            if ($element -isnot [StringConstantExpressionAst] -or
                $element.StringConstantType -ne [StringConstantType]::BareWord -or
                $element.Value.StartsWith('-') -or
                $element.Value -eq $wordToComplete) {
                break
        }
        $element.Value
    }) -join ';'

    $completions = @(switch ($command) {
        'tove' {
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('-V', '-V ', [CompletionResultType]::ParameterName, 'Print version')
            [CompletionResult]::new('--version', '--version', [CompletionResultType]::ParameterName, 'Print version')
            [CompletionResult]::new('keygen', 'keygen', [CompletionResultType]::ParameterValue, 'Make a key pair and print its public key')
            [CompletionResult]::new('key', 'key', [CompletionResultType]::ParameterValue, 'Describe, export or protect a key')
            [CompletionResult]::new('sign', 'sign', [CompletionResultType]::ParameterValue, 'Sign files, directories or a digest')
            [CompletionResult]::new('verify', 'verify', [CompletionResultType]::ParameterValue, 'Check the signatures of files, directories or a digest')
            [CompletionResult]::new('aggregate', 'aggregate', [CompletionResultType]::ParameterValue, 'Join BLS signatures into one')
            [CompletionResult]::new('ecdh', 'ecdh', [CompletionResultType]::ParameterValue, 'Print the key that a secret key shares with a peer''s public key')
            [CompletionResult]::new('encrypt', 'encrypt', [CompletionResultType]::ParameterValue, 'Encrypt a file to public keys or with a passphrase, in the age format')
            [CompletionResult]::new('decrypt', 'decrypt', [CompletionResultType]::ParameterValue, 'Decrypt a file in the age format')
            [CompletionResult]::new('inspect', 'inspect', [CompletionResultType]::ParameterValue, 'Say what files are and what they claim, without checking any of it')
            [CompletionResult]::new('kzg', 'kzg', [CompletionResultType]::ParameterValue, 'Commit to files, folders or polynomials, and prove parts of them')
            [CompletionResult]::new('blob', 'blob', [CompletionResultType]::ParameterValue, 'Pack, commit to and verify Ethereum blobs')
            [CompletionResult]::new('groth16', 'groth16', [CompletionResultType]::ParameterValue, 'Make and verify Groth16 proofs, with the files of circom and snarkjs')
            [CompletionResult]::new('calc', 'calc', [CompletionResultType]::ParameterValue, 'Group arithmetic on any curve')
            [CompletionResult]::new('bench', 'bench', [CompletionResultType]::ParameterValue, 'Time operations on this machine')
            [CompletionResult]::new('params', 'params', [CompletionResultType]::ParameterValue, 'Compare the curves, show or check one, or derive a new one')
            [CompletionResult]::new('completions', 'completions', [CompletionResultType]::ParameterValue, 'Print the completion script for a shell')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'tove;keygen' {
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('-c', '-c', [CompletionResultType]::ParameterName, 'The curve: ed25519, or one that `tove params` lists [default: jq255e; bls12-381 for a mnemonic or a keystore]')
            [CompletionResult]::new('--curve', '--curve', [CompletionResultType]::ParameterName, 'The curve: ed25519, or one that `tove params` lists [default: jq255e; bls12-381 for a mnemonic or a keystore]')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write NAME.key and NAME.pub; `-` prints the secret key instead')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write NAME.key and NAME.pub; `-` prints the secret key instead')
            [CompletionResult]::new('--import', '--import', [CompletionResultType]::ParameterName, 'Take the secret from this file, as hex in the curve''s own encoding')
            [CompletionResult]::new('--mnemonic', '--mnemonic', [CompletionResultType]::ParameterName, 'Derive the key from the BIP-39 words in this file, by EIP-2333; `-` is standard input')
            [CompletionResult]::new('--path', '--path', [CompletionResultType]::ParameterName, 'Which key of the mnemonic; validator N signs with m/12381/3600/N/0/0 [default: validator 0]')
            [CompletionResult]::new('--mnemonic-passphrase-file', '--mnemonic-passphrase-file', [CompletionResultType]::ParameterName, 'Read the mnemonic''s own passphrase, if it has one, from this file')
            [CompletionResult]::new('--mnemonic-passphrase-env', '--mnemonic-passphrase-env', [CompletionResultType]::ParameterName, 'Take that passphrase from this environment variable')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, '`keystore` writes NAME.json in place of NAME.key: an EIP-2335 keystore, which has a passphrase')
            [CompletionResult]::new('--kdf', '--kdf', [CompletionResultType]::ParameterName, 'How a keystore stretches its passphrase [default: scrypt]')
            [CompletionResult]::new('--passphrase-file', '--passphrase-file', [CompletionResultType]::ParameterName, 'Read the passphrase from this file')
            [CompletionResult]::new('--passphrase-env', '--passphrase-env', [CompletionResultType]::ParameterName, 'Take the passphrase from this environment variable')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--encrypt', '--encrypt', [CompletionResultType]::ParameterName, 'Protect the secret key with a passphrase')
            [CompletionResult]::new('--force', '--force', [CompletionResultType]::ParameterName, 'Replace an existing key pair, which is then lost')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'tove;key' {
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('show', 'show', [CompletionResultType]::ParameterValue, 'Describe a secret key, a public key or a file of public keys')
            [CompletionResult]::new('public', 'public', [CompletionResultType]::ParameterValue, 'Print the public key of a secret key, or convert a public key')
            [CompletionResult]::new('export', 'export', [CompletionResultType]::ParameterValue, 'Print the secret: as hex in the curve''s own encoding, or for another tool')
            [CompletionResult]::new('passwd', 'passwd', [CompletionResultType]::ParameterValue, 'Set, change or remove the passphrase of a secret key')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'tove;key;show' {
            [CompletionResult]::new('--key-env', '--key-env', [CompletionResultType]::ParameterName, 'Take the key from this environment variable')
            [CompletionResult]::new('--passphrase-file', '--passphrase-file', [CompletionResultType]::ParameterName, 'Read the passphrase from this file')
            [CompletionResult]::new('--passphrase-env', '--passphrase-env', [CompletionResultType]::ParameterName, 'Take the passphrase from this environment variable')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'tove;key;public' {
            [CompletionResult]::new('--key-env', '--key-env', [CompletionResultType]::ParameterName, 'Take the key from this environment variable')
            [CompletionResult]::new('--passphrase-file', '--passphrase-file', [CompletionResultType]::ParameterName, 'Read the passphrase from this file')
            [CompletionResult]::new('--passphrase-env', '--passphrase-env', [CompletionResultType]::ParameterName, 'Take the passphrase from this environment variable')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Write the key as this tool does')
            [CompletionResult]::new('--key-group', '--key-group', [CompletionResultType]::ParameterName, 'On bls12-381, the group of the key; signatures in G1 need the key in G2 [default: g1]')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'tove;key;export' {
            [CompletionResult]::new('--key-env', '--key-env', [CompletionResultType]::ParameterName, 'Take the key from this environment variable')
            [CompletionResult]::new('--passphrase-file', '--passphrase-file', [CompletionResultType]::ParameterName, 'Read the passphrase from this file')
            [CompletionResult]::new('--passphrase-env', '--passphrase-env', [CompletionResultType]::ParameterName, 'Take the passphrase from this environment variable')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Write the key as this tool does. A keystore gets the new passphrase, or else the given one')
            [CompletionResult]::new('--kdf', '--kdf', [CompletionResultType]::ParameterName, 'How a keystore stretches its passphrase [default: scrypt]')
            [CompletionResult]::new('--new-passphrase-file', '--new-passphrase-file', [CompletionResultType]::ParameterName, 'Read the new passphrase from this file')
            [CompletionResult]::new('--new-passphrase-env', '--new-passphrase-env', [CompletionResultType]::ParameterName, 'Take the new passphrase from this environment variable')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write the secret to this file, which only you can read [default: standard output]')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the secret to this file, which only you can read [default: standard output]')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('--force', '--force', [CompletionResultType]::ParameterName, 'Replace an existing file, unless it is another program''s secret key')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'tove;key;passwd' {
            [CompletionResult]::new('--key-env', '--key-env', [CompletionResultType]::ParameterName, 'Take the key from this environment variable')
            [CompletionResult]::new('--passphrase-file', '--passphrase-file', [CompletionResultType]::ParameterName, 'Read the passphrase from this file')
            [CompletionResult]::new('--passphrase-env', '--passphrase-env', [CompletionResultType]::ParameterName, 'Take the passphrase from this environment variable')
            [CompletionResult]::new('--new-passphrase-file', '--new-passphrase-file', [CompletionResultType]::ParameterName, 'Read the new passphrase from this file')
            [CompletionResult]::new('--new-passphrase-env', '--new-passphrase-env', [CompletionResultType]::ParameterName, 'Take the new passphrase from this environment variable')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('--remove', '--remove', [CompletionResultType]::ParameterName, 'Store the key without a passphrase')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'tove;key;help' {
            [CompletionResult]::new('show', 'show', [CompletionResultType]::ParameterValue, 'Describe a secret key, a public key or a file of public keys')
            [CompletionResult]::new('public', 'public', [CompletionResultType]::ParameterValue, 'Print the public key of a secret key, or convert a public key')
            [CompletionResult]::new('export', 'export', [CompletionResultType]::ParameterValue, 'Print the secret: as hex in the curve''s own encoding, or for another tool')
            [CompletionResult]::new('passwd', 'passwd', [CompletionResultType]::ParameterValue, 'Set, change or remove the passphrase of a secret key')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'tove;key;help;show' {
            break
        }
        'tove;key;help;public' {
            break
        }
        'tove;key;help;export' {
            break
        }
        'tove;key;help;passwd' {
            break
        }
        'tove;key;help;help' {
            break
        }
        'tove;sign' {
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('-k', '-k', [CompletionResultType]::ParameterName, 'The secret key''s file, tove''s or another tool''s [default: $TOVE_KEY]')
            [CompletionResult]::new('--key', '--key', [CompletionResultType]::ParameterName, 'The secret key''s file, tove''s or another tool''s [default: $TOVE_KEY]')
            [CompletionResult]::new('--key-env', '--key-env', [CompletionResultType]::ParameterName, 'Take the secret key from this environment variable')
            [CompletionResult]::new('--passphrase-file', '--passphrase-file', [CompletionResultType]::ParameterName, 'Read the passphrase from this file')
            [CompletionResult]::new('--passphrase-env', '--passphrase-env', [CompletionResultType]::ParameterName, 'Take the passphrase from this environment variable')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write the signature here [default: PATH.sig, or standard output for a stream or digest]')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the signature here [default: PATH.sig, or standard output for a stream or digest]')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'tove''s signature file, only the signature as hex or bytes, or another tool''s file [default: json; hex with --dst]')
            [CompletionResult]::new('--hash', '--hash', [CompletionResultType]::ParameterName, 'The pre-hash; `none` signs the bytes themselves [default: blake3; sha256 on do255]')
            [CompletionResult]::new('--digest', '--digest', [CompletionResultType]::ParameterName, 'Sign this digest, made elsewhere with --hash, in place of a PATH')
            [CompletionResult]::new('--message-hex', '--message-hex', [CompletionResultType]::ParameterName, 'Sign these bytes, as under --hash none, in place of a PATH')
            [CompletionResult]::new('--dst', '--dst', [CompletionResultType]::ParameterName, 'Sign under the tag of another BLS ciphersuite; implies --hash none and a bare signature')
            [CompletionResult]::new('--key-group', '--key-group', [CompletionResultType]::ParameterName, 'The group of the public key; the signature is in the other [default: as the tag implies]')
            [CompletionResult]::new('--nonce-seed', '--nonce-seed', [CompletionResultType]::ParameterName, 'Mix these bytes into the nonce, which is otherwise deterministic')
            [CompletionResult]::new('--context', '--context', [CompletionResultType]::ParameterName, 'Sign for this purpose only; the verifier must give the same text. It is SSH''s namespace')
            [CompletionResult]::new('--comment', '--comment', [CompletionResultType]::ParameterName, 'Sign this text too; the verifier is shown it. It is minisign''s trusted comment')
            [CompletionResult]::new('--name', '--name', [CompletionResultType]::ParameterName, 'Bind this name in place of the file''s own')
            [CompletionResult]::new('--time', '--time', [CompletionResultType]::ParameterName, 'Sign this time too: now, a date, an RFC 3339 time or @SECONDS')
            [CompletionResult]::new('--expires', '--expires', [CompletionResultType]::ParameterName, 'Make the signature fail from this time on, or after a span such as 90d')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--append', '--append', [CompletionResultType]::ParameterName, 'Keep the other signers'' signatures in the file')
            [CompletionResult]::new('--agent', '--agent', [CompletionResultType]::ParameterName, 'Have ssh-agent sign, with the public key that -k names; needs --format ssh')
            [CompletionResult]::new('--embed', '--embed', [CompletionResultType]::ParameterName, 'Put the content into the signature file too; needs --format signify')
            [CompletionResult]::new('--bind-name', '--bind-name', [CompletionResultType]::ParameterName, 'Sign the file''s name too, so that it cannot be passed off under another')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'tove;verify' {
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('-p', '-p', [CompletionResultType]::ParameterName, 'A key to trust, or a file of keys, in tove''s form or another tool''s; repeats')
            [CompletionResult]::new('--public-key', '--public-key', [CompletionResultType]::ParameterName, 'A key to trust, or a file of keys, in tove''s form or another tool''s; repeats')
            [CompletionResult]::new('-c', '-c', [CompletionResultType]::ParameterName, 'The curve of keys given as bare hex')
            [CompletionResult]::new('--curve', '--curve', [CompletionResultType]::ParameterName, 'The curve of keys given as bare hex')
            [CompletionResult]::new('--threshold', '--threshold', [CompletionResultType]::ParameterName, 'Pass once this many distinct keys have signed [default: 1]')
            [CompletionResult]::new('--signers', '--signers', [CompletionResultType]::ParameterName, 'Pass once this many people have signed; keys with one label or principal count once')
            [CompletionResult]::new('--principal', '--principal', [CompletionResultType]::ParameterName, 'Count only the keys that have this label or principal')
            [CompletionResult]::new('--revoked', '--revoked', [CompletionResultType]::ParameterName, 'Never count these keys; repeats')
            [CompletionResult]::new('--at', '--at', [CompletionResultType]::ParameterName, 'Judge the expiry of keys and signatures at this date, RFC 3339 time or @SECONDS [default: now]')
            [CompletionResult]::new('--signed-after', '--signed-after', [CompletionResultType]::ParameterName, 'Demand a signed time no earlier than this, against rollback')
            [CompletionResult]::new('-s', '-s', [CompletionResultType]::ParameterName, 'A signature file or bare hex; repeats [default: PATH.sig, or else PATH.minisig]')
            [CompletionResult]::new('--signature', '--signature', [CompletionResultType]::ParameterName, 'A signature file or bare hex; repeats [default: PATH.sig, or else PATH.minisig]')
            [CompletionResult]::new('--entry', '--entry', [CompletionResultType]::ParameterName, 'Check one file against this entry of a signed directory or list of checksums')
            [CompletionResult]::new('--hash', '--hash', [CompletionResultType]::ParameterName, 'Demand this pre-hash [default: the one that the signature names, or the curve''s]')
            [CompletionResult]::new('--digest', '--digest', [CompletionResultType]::ParameterName, 'Check this digest, made elsewhere with --hash, in place of a PATH')
            [CompletionResult]::new('--message-hex', '--message-hex', [CompletionResultType]::ParameterName, 'Check these bytes, as under --hash none, in place of a PATH; repeats with --aggregate')
            [CompletionResult]::new('--dst', '--dst', [CompletionResultType]::ParameterName, 'The tag of another BLS ciphersuite; implies --hash none')
            [CompletionResult]::new('--context', '--context', [CompletionResultType]::ParameterName, 'The context that the signer gave, or the namespace of an SSH signature [default there: file]')
            [CompletionResult]::new('--name', '--name', [CompletionResultType]::ParameterName, 'Demand that this name was signed, whatever the file is called')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write the very bytes that were verified, only after success; `-` is standard output')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the very bytes that were verified, only after success; `-` is standard output')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--ignore-missing', '--ignore-missing', [CompletionResultType]::ParameterName, 'Check a partial copy of a signed directory; at least one file must be there')
            [CompletionResult]::new('--embedded', '--embedded', [CompletionResultType]::ParameterName, 'Check the message that is embedded in the signify signature -s, in place of a PATH')
            [CompletionResult]::new('--aggregate', '--aggregate', [CompletionResultType]::ParameterName, 'Check one BLS signature that all the keys made together, of one PATH or of one for each key')
            [CompletionResult]::new('--assume-possession', '--assume-possession', [CompletionResultType]::ParameterName, 'Do without proofs of possession; safe only if they were checked before')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'tove;aggregate' {
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('-c', '-c', [CompletionResultType]::ParameterName, 'The curve of bare signatures')
            [CompletionResult]::new('--curve', '--curve', [CompletionResultType]::ParameterName, 'The curve of bare signatures')
            [CompletionResult]::new('--hash', '--hash', [CompletionResultType]::ParameterName, 'The pre-hash of bare signatures, to be recorded in the file')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'A signature file in JSON, or only the signature, as hex or bytes [default: json; hex for another ciphersuite]')
            [CompletionResult]::new('--dst', '--dst', [CompletionResultType]::ParameterName, 'The tag of another BLS ciphersuite; the signatures are then bare, and so is their sum')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write the signature here [default: standard output]')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the signature here [default: standard output]')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'tove;ecdh' {
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('-k', '-k', [CompletionResultType]::ParameterName, 'The secret key''s file, tove''s or another tool''s [default: $TOVE_KEY]')
            [CompletionResult]::new('--key', '--key', [CompletionResultType]::ParameterName, 'The secret key''s file, tove''s or another tool''s [default: $TOVE_KEY]')
            [CompletionResult]::new('--key-env', '--key-env', [CompletionResultType]::ParameterName, 'Take the secret key from this environment variable')
            [CompletionResult]::new('--passphrase-file', '--passphrase-file', [CompletionResultType]::ParameterName, 'Read the passphrase from this file')
            [CompletionResult]::new('--passphrase-env', '--passphrase-env', [CompletionResultType]::ParameterName, 'Take the passphrase from this environment variable')
            [CompletionResult]::new('-p', '-p', [CompletionResultType]::ParameterName, 'The peer''s public key: CURVE:HEX, bare hex, or a file')
            [CompletionResult]::new('--peer', '--peer', [CompletionResultType]::ParameterName, 'The peer''s public key: CURVE:HEX, bare hex, or a file')
            [CompletionResult]::new('-c', '-c', [CompletionResultType]::ParameterName, 'Insist on this curve [default: the secret key''s]')
            [CompletionResult]::new('--curve', '--curve', [CompletionResultType]::ParameterName, 'Insist on this curve [default: the secret key''s]')
            [CompletionResult]::new('--context', '--context', [CompletionResultType]::ParameterName, 'Derive a key for this purpose, unrelated to those for other purposes')
            [CompletionResult]::new('--length', '--length', [CompletionResultType]::ParameterName, 'Derive this many bytes, up to 1 MiB')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the key')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write the key to this file, readable by you alone')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the key to this file, readable by you alone')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--force', '--force', [CompletionResultType]::ParameterName, 'Replace a file that holds something else, which is then lost')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'tove;encrypt' {
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('-p', '-p', [CompletionResultType]::ParameterName, 'A key whose owner may decrypt, or a file of keys: tove''s, age''s or SSH''s; repeats')
            [CompletionResult]::new('--public-key', '--public-key', [CompletionResultType]::ParameterName, 'A key whose owner may decrypt, or a file of keys: tove''s, age''s or SSH''s; repeats')
            [CompletionResult]::new('-c', '-c', [CompletionResultType]::ParameterName, 'The curve of keys given as bare hex')
            [CompletionResult]::new('--curve', '--curve', [CompletionResultType]::ParameterName, 'The curve of keys given as bare hex')
            [CompletionResult]::new('--passphrase-file', '--passphrase-file', [CompletionResultType]::ParameterName, 'Read the passphrase from this file')
            [CompletionResult]::new('--passphrase-env', '--passphrase-env', [CompletionResultType]::ParameterName, 'Take the passphrase from this environment variable')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write the encrypted file here [default: standard output]')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the encrypted file here [default: standard output]')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--passphrase', '--passphrase', [CompletionResultType]::ParameterName, 'Ask for a passphrase, in place of keys')
            [CompletionResult]::new('-a', '-a', [CompletionResultType]::ParameterName, 'Write text, which survives mail and chat')
            [CompletionResult]::new('--armor', '--armor', [CompletionResultType]::ParameterName, 'Write text, which survives mail and chat')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'tove;decrypt' {
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('--key-env', '--key-env', [CompletionResultType]::ParameterName, 'Take the secret key from this environment variable')
            [CompletionResult]::new('--passphrase-file', '--passphrase-file', [CompletionResultType]::ParameterName, 'Read the passphrase from this file')
            [CompletionResult]::new('--passphrase-env', '--passphrase-env', [CompletionResultType]::ParameterName, 'Take the passphrase from this environment variable')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write the plain file here, readable by you alone [default: standard output]')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the plain file here, readable by you alone [default: standard output]')
            [CompletionResult]::new('-k', '-k', [CompletionResultType]::ParameterName, 'The secret key''s file, tove''s or another tool''s [default: $TOVE_KEY]')
            [CompletionResult]::new('--key', '--key', [CompletionResultType]::ParameterName, 'The secret key''s file, tove''s or another tool''s [default: $TOVE_KEY]')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'tove;inspect' {
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'tove;kzg' {
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('commit', 'commit', [CompletionResultType]::ParameterValue, 'Commit to files, folders or polynomials')
            [CompletionResult]::new('open', 'open', [CompletionResultType]::ParameterValue, 'Prove some bytes of a file or a folder, or values of polynomials')
            [CompletionResult]::new('verify', 'verify', [CompletionResultType]::ParameterValue, 'Check proofs against a commitment that you trust')
            [CompletionResult]::new('check', 'check', [CompletionResultType]::ParameterValue, 'Compare files or folders with their indexes, and list what is damaged')
            [CompletionResult]::new('merge', 'merge', [CompletionResultType]::ParameterValue, 'Join the shares of `kzg commit --part`, and print the commitment')
            [CompletionResult]::new('setup', 'setup', [CompletionResultType]::ParameterValue, 'Make, extend, check and convert the setups that commitments rest on')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'tove;kzg;commit' {
            [CompletionResult]::new('--input', '--input', [CompletionResultType]::ParameterName, 'How to read them')
            [CompletionResult]::new('--index', '--index', [CompletionResultType]::ParameterName, 'Write the index here [default: PATH.kzg]')
            [CompletionResult]::new('--part', '--part', [CompletionResultType]::ParameterName, 'Do only part I of N, counting from 1, and write that share to --index for `kzg merge`')
            [CompletionResult]::new('--setup', '--setup', [CompletionResultType]::ParameterName, 'Use this setup [default: Ethereum''s ceremony, on bls12-381]')
            [CompletionResult]::new('-c', '-c', [CompletionResultType]::ParameterName, 'The curve, which must be the setup''s')
            [CompletionResult]::new('--curve', '--curve', [CompletionResultType]::ParameterName, 'The curve, which must be the setup''s')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('--no-index', '--no-index', [CompletionResultType]::ParameterName, 'Write no index')
            [CompletionResult]::new('--update', '--update', [CompletionResultType]::ParameterName, 'Recommit only what the index lacks, or resume an interrupted run. This trusts the index')
            [CompletionResult]::new('--long-fingerprint', '--long-fingerprint', [CompletionResultType]::ParameterName, 'Name the setup by 32 bytes, not 16, so that not even its makers can find a second setup with the same name')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'tove;kzg;open' {
            [CompletionResult]::new('--path', '--path', [CompletionResultType]::ParameterName, 'Prove the entry at this path from inside the folder: all of it, or the bytes of --range')
            [CompletionResult]::new('--range', '--range', [CompletionResultType]::ParameterName, 'Prove bytes A to B-1; also A+LEN and A.., with units such as 4KiB. May be repeated')
            [CompletionResult]::new('--sample', '--sample', [CompletionResultType]::ParameterName, 'Audit storage with N positions drawn from the challenge and the commitment')
            [CompletionResult]::new('--challenge', '--challenge', [CompletionResultType]::ParameterName, 'The auditor''s text, which must be new and unforeseeable each time')
            [CompletionResult]::new('--at', '--at', [CompletionResultType]::ParameterName, 'Prove the polynomials'' values at this point. May be repeated')
            [CompletionResult]::new('--input', '--input', [CompletionResultType]::ParameterName, 'How to read the files')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to write the proof')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write the proof here [default: standard output]')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the proof here [default: standard output]')
            [CompletionResult]::new('--commitment', '--commitment', [CompletionResultType]::ParameterName, 'Fail unless the proof is for this commitment')
            [CompletionResult]::new('--index', '--index', [CompletionResultType]::ParameterName, 'Use this index [default: PATH.kzg, if there is one]')
            [CompletionResult]::new('--setup', '--setup', [CompletionResultType]::ParameterName, 'Use this setup [default: Ethereum''s ceremony, on bls12-381]')
            [CompletionResult]::new('-c', '-c', [CompletionResultType]::ParameterName, 'The curve, which must be the setup''s')
            [CompletionResult]::new('--curve', '--curve', [CompletionResultType]::ParameterName, 'The curve, which must be the setup''s')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('--no-index', '--no-index', [CompletionResultType]::ParameterName, 'Use no index, and read all the data')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'tove;kzg;verify' {
            [CompletionResult]::new('--path', '--path', [CompletionResultType]::ParameterName, 'Fail unless the proofs cover this entry of the folder: all of it, or the bytes of --range')
            [CompletionResult]::new('--range', '--range', [CompletionResultType]::ParameterName, 'Fail unless the proofs cover these bytes. May be repeated')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write exactly the bytes of --range or --path here, and only if every check passes')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write exactly the bytes of --range or --path here, and only if every check passes')
            [CompletionResult]::new('--sample', '--sample', [CompletionResultType]::ParameterName, 'Audit storage with N positions drawn from the challenge and the commitment')
            [CompletionResult]::new('--challenge', '--challenge', [CompletionResultType]::ParameterName, 'The auditor''s text, which must be new and unforeseeable each time')
            [CompletionResult]::new('--at', '--at', [CompletionResultType]::ParameterName, 'Fail unless the polynomial is opened at this point. May be repeated')
            [CompletionResult]::new('--value', '--value', [CompletionResultType]::ParameterName, 'Fail unless this is its value there; one for each --at')
            [CompletionResult]::new('--setup', '--setup', [CompletionResultType]::ParameterName, 'Use this setup [default: Ethereum''s ceremony, on bls12-381]')
            [CompletionResult]::new('-c', '-c', [CompletionResultType]::ParameterName, 'The curve, which must be the setup''s')
            [CompletionResult]::new('--curve', '--curve', [CompletionResultType]::ParameterName, 'The curve, which must be the setup''s')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'tove;kzg;check' {
            [CompletionResult]::new('--index', '--index', [CompletionResultType]::ParameterName, 'Use this index [default: PATH.kzg]')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'tove;kzg;merge' {
            [CompletionResult]::new('--index', '--index', [CompletionResultType]::ParameterName, 'Also write the whole index here; `kzg open` looks for it beside the data, in PATH.kzg')
            [CompletionResult]::new('--setup', '--setup', [CompletionResultType]::ParameterName, 'Use this setup [default: Ethereum''s ceremony, on bls12-381]')
            [CompletionResult]::new('-c', '-c', [CompletionResultType]::ParameterName, 'The curve, which must be the setup''s')
            [CompletionResult]::new('--curve', '--curve', [CompletionResultType]::ParameterName, 'The curve, which must be the setup''s')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('--long-fingerprint', '--long-fingerprint', [CompletionResultType]::ParameterName, 'Name the setup by 32 bytes, not 16, so that not even its makers can find a second setup with the same name')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'tove;kzg;setup' {
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('new', 'new', [CompletionResultType]::ParameterValue, 'Make a setup from a fresh secret, which is then destroyed')
            [CompletionResult]::new('contribute', 'contribute', [CompletionResultType]::ParameterValue, 'Check a setup, and add a secret of your own to it')
            [CompletionResult]::new('check', 'check', [CompletionResultType]::ParameterValue, 'Verify every power and contribution of a setup')
            [CompletionResult]::new('show', 'show', [CompletionResultType]::ParameterValue, 'Describe a setup and list its contributions, without reading its powers')
            [CompletionResult]::new('import', 'import', [CompletionResultType]::ParameterValue, 'Check another program''s setup, and convert it')
            [CompletionResult]::new('export', 'export', [CompletionResultType]::ParameterValue, 'Check a setup, and write it for another program')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'tove;kzg;setup;new' {
            [CompletionResult]::new('-c', '-c', [CompletionResultType]::ParameterName, 'The curve')
            [CompletionResult]::new('--curve', '--curve', [CompletionResultType]::ParameterName, 'The curve')
            [CompletionResult]::new('--size', '--size', [CompletionResultType]::ParameterName, 'The number of powers, from 2 to 2^24. Files need at least 16, and use at most 4096')
            [CompletionResult]::new('--insecure-tau', '--insecure-tau', [CompletionResultType]::ParameterName, 'For tests: use this number as the secret, so that anyone can forge proofs')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write the setup here')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the setup here')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('--force', '--force', [CompletionResultType]::ParameterName, 'Replace the file if it exists')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'tove;kzg;setup;contribute' {
            [CompletionResult]::new('--setup', '--setup', [CompletionResultType]::ParameterName, 'Use this setup [default: Ethereum''s ceremony, on bls12-381]')
            [CompletionResult]::new('-c', '-c', [CompletionResultType]::ParameterName, 'The curve, which must be the setup''s')
            [CompletionResult]::new('--curve', '--curve', [CompletionResultType]::ParameterName, 'The curve, which must be the setup''s')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write the setup here')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the setup here')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('--force', '--force', [CompletionResultType]::ParameterName, 'Replace the file if it exists')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'tove;kzg;setup;check' {
            [CompletionResult]::new('--setup', '--setup', [CompletionResultType]::ParameterName, 'Use this setup [default: Ethereum''s ceremony, on bls12-381]')
            [CompletionResult]::new('-c', '-c', [CompletionResultType]::ParameterName, 'The curve, which must be the setup''s')
            [CompletionResult]::new('--curve', '--curve', [CompletionResultType]::ParameterName, 'The curve, which must be the setup''s')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'tove;kzg;setup;show' {
            [CompletionResult]::new('--setup', '--setup', [CompletionResultType]::ParameterName, 'Use this setup [default: Ethereum''s ceremony, on bls12-381]')
            [CompletionResult]::new('-c', '-c', [CompletionResultType]::ParameterName, 'The curve, which must be the setup''s')
            [CompletionResult]::new('--curve', '--curve', [CompletionResultType]::ParameterName, 'The curve, which must be the setup''s')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'tove;kzg;setup;import' {
            [CompletionResult]::new('-c', '-c', [CompletionResultType]::ParameterName, 'Fail unless it is on this curve')
            [CompletionResult]::new('--curve', '--curve', [CompletionResultType]::ParameterName, 'Fail unless it is on this curve')
            [CompletionResult]::new('--size', '--size', [CompletionResultType]::ParameterName, 'Take only the first N powers, and do not read the rest [default: all]')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write the setup here')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the setup here')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('--force', '--force', [CompletionResultType]::ParameterName, 'Replace the file if it exists')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'tove;kzg;setup;export' {
            [CompletionResult]::new('--setup', '--setup', [CompletionResultType]::ParameterName, 'Use this setup [default: Ethereum''s ceremony, on bls12-381]')
            [CompletionResult]::new('-c', '-c', [CompletionResultType]::ParameterName, 'The curve, which must be the setup''s')
            [CompletionResult]::new('--curve', '--curve', [CompletionResultType]::ParameterName, 'The curve, which must be the setup''s')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Whose format to write')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write the setup here')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the setup here')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('--force', '--force', [CompletionResultType]::ParameterName, 'Replace the file if it exists')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'tove;kzg;setup;help' {
            [CompletionResult]::new('new', 'new', [CompletionResultType]::ParameterValue, 'Make a setup from a fresh secret, which is then destroyed')
            [CompletionResult]::new('contribute', 'contribute', [CompletionResultType]::ParameterValue, 'Check a setup, and add a secret of your own to it')
            [CompletionResult]::new('check', 'check', [CompletionResultType]::ParameterValue, 'Verify every power and contribution of a setup')
            [CompletionResult]::new('show', 'show', [CompletionResultType]::ParameterValue, 'Describe a setup and list its contributions, without reading its powers')
            [CompletionResult]::new('import', 'import', [CompletionResultType]::ParameterValue, 'Check another program''s setup, and convert it')
            [CompletionResult]::new('export', 'export', [CompletionResultType]::ParameterValue, 'Check a setup, and write it for another program')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'tove;kzg;setup;help;new' {
            break
        }
        'tove;kzg;setup;help;contribute' {
            break
        }
        'tove;kzg;setup;help;check' {
            break
        }
        'tove;kzg;setup;help;show' {
            break
        }
        'tove;kzg;setup;help;import' {
            break
        }
        'tove;kzg;setup;help;export' {
            break
        }
        'tove;kzg;setup;help;help' {
            break
        }
        'tove;kzg;help' {
            [CompletionResult]::new('commit', 'commit', [CompletionResultType]::ParameterValue, 'Commit to files, folders or polynomials')
            [CompletionResult]::new('open', 'open', [CompletionResultType]::ParameterValue, 'Prove some bytes of a file or a folder, or values of polynomials')
            [CompletionResult]::new('verify', 'verify', [CompletionResultType]::ParameterValue, 'Check proofs against a commitment that you trust')
            [CompletionResult]::new('check', 'check', [CompletionResultType]::ParameterValue, 'Compare files or folders with their indexes, and list what is damaged')
            [CompletionResult]::new('merge', 'merge', [CompletionResultType]::ParameterValue, 'Join the shares of `kzg commit --part`, and print the commitment')
            [CompletionResult]::new('setup', 'setup', [CompletionResultType]::ParameterValue, 'Make, extend, check and convert the setups that commitments rest on')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'tove;kzg;help;commit' {
            break
        }
        'tove;kzg;help;open' {
            break
        }
        'tove;kzg;help;verify' {
            break
        }
        'tove;kzg;help;check' {
            break
        }
        'tove;kzg;help;merge' {
            break
        }
        'tove;kzg;help;setup' {
            [CompletionResult]::new('new', 'new', [CompletionResultType]::ParameterValue, 'Make a setup from a fresh secret, which is then destroyed')
            [CompletionResult]::new('contribute', 'contribute', [CompletionResultType]::ParameterValue, 'Check a setup, and add a secret of your own to it')
            [CompletionResult]::new('check', 'check', [CompletionResultType]::ParameterValue, 'Verify every power and contribution of a setup')
            [CompletionResult]::new('show', 'show', [CompletionResultType]::ParameterValue, 'Describe a setup and list its contributions, without reading its powers')
            [CompletionResult]::new('import', 'import', [CompletionResultType]::ParameterValue, 'Check another program''s setup, and convert it')
            [CompletionResult]::new('export', 'export', [CompletionResultType]::ParameterValue, 'Check a setup, and write it for another program')
            break
        }
        'tove;kzg;help;setup;new' {
            break
        }
        'tove;kzg;help;setup;contribute' {
            break
        }
        'tove;kzg;help;setup;check' {
            break
        }
        'tove;kzg;help;setup;show' {
            break
        }
        'tove;kzg;help;setup;import' {
            break
        }
        'tove;kzg;help;setup;export' {
            break
        }
        'tove;kzg;help;help' {
            break
        }
        'tove;blob' {
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('pack', 'pack', [CompletionResultType]::ParameterValue, 'Pack a file into blobs')
            [CompletionResult]::new('unpack', 'unpack', [CompletionResultType]::ParameterValue, 'Get the data back out of blobs')
            [CompletionResult]::new('sidecar', 'sidecar', [CompletionResultType]::ParameterValue, 'Compute the commitments, proofs and versioned hashes of blobs')
            [CompletionResult]::new('hash', 'hash', [CompletionResultType]::ParameterValue, 'Print the versioned hashes by which a transaction names its blobs')
            [CompletionResult]::new('verify', 'verify', [CompletionResultType]::ParameterValue, 'Check blobs against their proofs or their versioned hashes')
            [CompletionResult]::new('cells', 'cells', [CompletionResultType]::ParameterValue, 'Extend a blob to its 128 cells, and prove each')
            [CompletionResult]::new('verify-cells', 'verify-cells', [CompletionResultType]::ParameterValue, 'Check cells against their commitments')
            [CompletionResult]::new('recover', 'recover', [CompletionResultType]::ParameterValue, 'Rebuild blobs from any half of their cells, or of a block''s columns')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'tove;blob;pack' {
            [CompletionResult]::new('--codec', '--codec', [CompletionResultType]::ParameterName, 'Whose packing to use')
            [CompletionResult]::new('-d', '-d', [CompletionResultType]::ParameterName, 'The folder to write to. It is made if need be, and must have no blobs yet')
            [CompletionResult]::new('--dir', '--dir', [CompletionResultType]::ParameterName, 'The folder to write to. It is made if need be, and must have no blobs yet')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'tove;blob;unpack' {
            [CompletionResult]::new('--codec', '--codec', [CompletionResultType]::ParameterName, 'Whose packing they use')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Where to write the data')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Where to write the data')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'tove;blob;sidecar' {
            [CompletionResult]::new('--codec', '--codec', [CompletionResultType]::ParameterName, 'Pack the file first, as `blob pack` would')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Whose JSON to write')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Where to write the sidecar')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Where to write the sidecar')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('--cell-proofs', '--cell-proofs', [CompletionResultType]::ParameterName, 'Give 128 proofs for each blob (EIP-7594), as transactions need since the Fusaka upgrade')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'tove;blob;hash' {
            [CompletionResult]::new('--codec', '--codec', [CompletionResultType]::ParameterName, 'Pack the file first, as `blob pack` would')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'tove;blob;verify' {
            [CompletionResult]::new('--versioned-hash', '--versioned-hash', [CompletionResultType]::ParameterName, 'Fail unless it has exactly these blobs, in this order; repeats, or takes a list')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'tove;blob;cells' {
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Where to write the cells')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Where to write the cells')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'tove;blob;verify-cells' {
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'tove;blob;recover' {
            [CompletionResult]::new('-d', '-d', [CompletionResultType]::ParameterName, 'Write every blob to this folder, named as `blob pack` names them')
            [CompletionResult]::new('--dir', '--dir', [CompletionResultType]::ParameterName, 'Write every blob to this folder, named as `blob pack` names them')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Where to write all the cells')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Where to write all the cells')
            [CompletionResult]::new('--blob', '--blob', [CompletionResultType]::ParameterName, 'Also write the blob itself, in binary')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'tove;blob;help' {
            [CompletionResult]::new('pack', 'pack', [CompletionResultType]::ParameterValue, 'Pack a file into blobs')
            [CompletionResult]::new('unpack', 'unpack', [CompletionResultType]::ParameterValue, 'Get the data back out of blobs')
            [CompletionResult]::new('sidecar', 'sidecar', [CompletionResultType]::ParameterValue, 'Compute the commitments, proofs and versioned hashes of blobs')
            [CompletionResult]::new('hash', 'hash', [CompletionResultType]::ParameterValue, 'Print the versioned hashes by which a transaction names its blobs')
            [CompletionResult]::new('verify', 'verify', [CompletionResultType]::ParameterValue, 'Check blobs against their proofs or their versioned hashes')
            [CompletionResult]::new('cells', 'cells', [CompletionResultType]::ParameterValue, 'Extend a blob to its 128 cells, and prove each')
            [CompletionResult]::new('verify-cells', 'verify-cells', [CompletionResultType]::ParameterValue, 'Check cells against their commitments')
            [CompletionResult]::new('recover', 'recover', [CompletionResultType]::ParameterValue, 'Rebuild blobs from any half of their cells, or of a block''s columns')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'tove;blob;help;pack' {
            break
        }
        'tove;blob;help;unpack' {
            break
        }
        'tove;blob;help;sidecar' {
            break
        }
        'tove;blob;help;hash' {
            break
        }
        'tove;blob;help;verify' {
            break
        }
        'tove;blob;help;cells' {
            break
        }
        'tove;blob;help;verify-cells' {
            break
        }
        'tove;blob;help;recover' {
            break
        }
        'tove;blob;help;help' {
            break
        }
        'tove;groth16' {
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Changes nothing. Scripts pass it to snarkjs')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Changes nothing. Scripts pass it to snarkjs')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('prove', 'prove', [CompletionResultType]::ParameterValue, 'Prove that a witness satisfies a circuit')
            [CompletionResult]::new('verify', 'verify', [CompletionResultType]::ParameterValue, 'Verify proofs under one key')
            [CompletionResult]::new('calldata', 'calldata', [CompletionResultType]::ParameterValue, 'Print a proof as the arguments of snarkjs''s Solidity verifier, without verifying it')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'tove;groth16;prove' {
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Changes nothing. Scripts pass it to snarkjs')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Changes nothing. Scripts pass it to snarkjs')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'tove;groth16;verify' {
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Changes nothing. Scripts pass it to snarkjs')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Changes nothing. Scripts pass it to snarkjs')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'tove;groth16;calldata' {
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Changes nothing. Scripts pass it to snarkjs')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Changes nothing. Scripts pass it to snarkjs')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'tove;groth16;help' {
            [CompletionResult]::new('prove', 'prove', [CompletionResultType]::ParameterValue, 'Prove that a witness satisfies a circuit')
            [CompletionResult]::new('verify', 'verify', [CompletionResultType]::ParameterValue, 'Verify proofs under one key')
            [CompletionResult]::new('calldata', 'calldata', [CompletionResultType]::ParameterValue, 'Print a proof as the arguments of snarkjs''s Solidity verifier, without verifying it')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'tove;groth16;help;prove' {
            break
        }
        'tove;groth16;help;verify' {
            break
        }
        'tove;groth16;help;calldata' {
            break
        }
        'tove;groth16;help;help' {
            break
        }
        'tove;calc' {
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('-c', '-c', [CompletionResultType]::ParameterName, 'The curve [default: jq255e; bls12-381 for `pair`, with --group or with --encoding eip2537]')
            [CompletionResult]::new('--curve', '--curve', [CompletionResultType]::ParameterName, 'The curve [default: jq255e; bls12-381 for `pair`, with --group or with --encoding eip2537]')
            [CompletionResult]::new('--curve-file', '--curve-file', [CompletionResultType]::ParameterName, 'The JSON of `params derive`, in place of a curve''s name. Slow, and not constant-time')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'How elements are read and written [default: tove]')
            [CompletionResult]::new('--group', '--group', [CompletionResultType]::ParameterName, 'The group of a pairing curve [default: g1]')
            [CompletionResult]::new('--model', '--model', [CompletionResultType]::ParameterName, 'The curve model, such as montgomery or zcash; for `pair`, the loop, such as ate or tate')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('mul', 'mul', [CompletionResultType]::ParameterValue, 'Multiply an element by a scalar')
            [CompletionResult]::new('add', 'add', [CompletionResultType]::ParameterValue, 'Add elements')
            [CompletionResult]::new('neg', 'neg', [CompletionResultType]::ParameterValue, 'Negate an element')
            [CompletionResult]::new('sub', 'sub', [CompletionResultType]::ParameterValue, 'Subtract one element from another')
            [CompletionResult]::new('msm', 'msm', [CompletionResultType]::ParameterValue, 'Sum many multiples of elements')
            [CompletionResult]::new('hash', 'hash', [CompletionResultType]::ParameterValue, 'Hash a file''s bytes to the group')
            [CompletionResult]::new('check', 'check', [CompletionResultType]::ParameterValue, 'Exit 1 unless the bytes are an element of the group')
            [CompletionResult]::new('convert', 'convert', [CompletionResultType]::ParameterValue, 'Write an element in another model of the same curve, or in another encoding')
            [CompletionResult]::new('endomorphism', 'endomorphism', [CompletionResultType]::ParameterValue, 'Apply the curve''s GLV endomorphism')
            [CompletionResult]::new('pair', 'pair', [CompletionResultType]::ParameterValue, 'Multiply the pairings of points of G1 and G2')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'tove;calc;mul' {
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('-c', '-c', [CompletionResultType]::ParameterName, 'The curve [default: jq255e; bls12-381 for `pair`, with --group or with --encoding eip2537]')
            [CompletionResult]::new('--curve', '--curve', [CompletionResultType]::ParameterName, 'The curve [default: jq255e; bls12-381 for `pair`, with --group or with --encoding eip2537]')
            [CompletionResult]::new('--curve-file', '--curve-file', [CompletionResultType]::ParameterName, 'The JSON of `params derive`, in place of a curve''s name. Slow, and not constant-time')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'How elements are read and written [default: tove]')
            [CompletionResult]::new('--group', '--group', [CompletionResultType]::ParameterName, 'The group of a pairing curve [default: g1]')
            [CompletionResult]::new('--model', '--model', [CompletionResultType]::ParameterName, 'The curve model, such as montgomery or zcash; for `pair`, the loop, such as ate or tate')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'tove;calc;add' {
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('-c', '-c', [CompletionResultType]::ParameterName, 'The curve [default: jq255e; bls12-381 for `pair`, with --group or with --encoding eip2537]')
            [CompletionResult]::new('--curve', '--curve', [CompletionResultType]::ParameterName, 'The curve [default: jq255e; bls12-381 for `pair`, with --group or with --encoding eip2537]')
            [CompletionResult]::new('--curve-file', '--curve-file', [CompletionResultType]::ParameterName, 'The JSON of `params derive`, in place of a curve''s name. Slow, and not constant-time')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'How elements are read and written [default: tove]')
            [CompletionResult]::new('--group', '--group', [CompletionResultType]::ParameterName, 'The group of a pairing curve [default: g1]')
            [CompletionResult]::new('--model', '--model', [CompletionResultType]::ParameterName, 'The curve model, such as montgomery or zcash; for `pair`, the loop, such as ate or tate')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'tove;calc;neg' {
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('-c', '-c', [CompletionResultType]::ParameterName, 'The curve [default: jq255e; bls12-381 for `pair`, with --group or with --encoding eip2537]')
            [CompletionResult]::new('--curve', '--curve', [CompletionResultType]::ParameterName, 'The curve [default: jq255e; bls12-381 for `pair`, with --group or with --encoding eip2537]')
            [CompletionResult]::new('--curve-file', '--curve-file', [CompletionResultType]::ParameterName, 'The JSON of `params derive`, in place of a curve''s name. Slow, and not constant-time')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'How elements are read and written [default: tove]')
            [CompletionResult]::new('--group', '--group', [CompletionResultType]::ParameterName, 'The group of a pairing curve [default: g1]')
            [CompletionResult]::new('--model', '--model', [CompletionResultType]::ParameterName, 'The curve model, such as montgomery or zcash; for `pair`, the loop, such as ate or tate')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'tove;calc;sub' {
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('-c', '-c', [CompletionResultType]::ParameterName, 'The curve [default: jq255e; bls12-381 for `pair`, with --group or with --encoding eip2537]')
            [CompletionResult]::new('--curve', '--curve', [CompletionResultType]::ParameterName, 'The curve [default: jq255e; bls12-381 for `pair`, with --group or with --encoding eip2537]')
            [CompletionResult]::new('--curve-file', '--curve-file', [CompletionResultType]::ParameterName, 'The JSON of `params derive`, in place of a curve''s name. Slow, and not constant-time')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'How elements are read and written [default: tove]')
            [CompletionResult]::new('--group', '--group', [CompletionResultType]::ParameterName, 'The group of a pairing curve [default: g1]')
            [CompletionResult]::new('--model', '--model', [CompletionResultType]::ParameterName, 'The curve model, such as montgomery or zcash; for `pair`, the loop, such as ate or tate')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'tove;calc;msm' {
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('-c', '-c', [CompletionResultType]::ParameterName, 'The curve [default: jq255e; bls12-381 for `pair`, with --group or with --encoding eip2537]')
            [CompletionResult]::new('--curve', '--curve', [CompletionResultType]::ParameterName, 'The curve [default: jq255e; bls12-381 for `pair`, with --group or with --encoding eip2537]')
            [CompletionResult]::new('--curve-file', '--curve-file', [CompletionResultType]::ParameterName, 'The JSON of `params derive`, in place of a curve''s name. Slow, and not constant-time')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'How elements are read and written [default: tove]')
            [CompletionResult]::new('--group', '--group', [CompletionResultType]::ParameterName, 'The group of a pairing curve [default: g1]')
            [CompletionResult]::new('--model', '--model', [CompletionResultType]::ParameterName, 'The curve model, such as montgomery or zcash; for `pair`, the loop, such as ate or tate')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'tove;calc;hash' {
            [CompletionResult]::new('--dst', '--dst', [CompletionResultType]::ParameterName, 'The domain separation tag of RFC 9380 [default: that of the curve''s signatures]')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('-c', '-c', [CompletionResultType]::ParameterName, 'The curve [default: jq255e; bls12-381 for `pair`, with --group or with --encoding eip2537]')
            [CompletionResult]::new('--curve', '--curve', [CompletionResultType]::ParameterName, 'The curve [default: jq255e; bls12-381 for `pair`, with --group or with --encoding eip2537]')
            [CompletionResult]::new('--curve-file', '--curve-file', [CompletionResultType]::ParameterName, 'The JSON of `params derive`, in place of a curve''s name. Slow, and not constant-time')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'How elements are read and written [default: tove]')
            [CompletionResult]::new('--group', '--group', [CompletionResultType]::ParameterName, 'The group of a pairing curve [default: g1]')
            [CompletionResult]::new('--model', '--model', [CompletionResultType]::ParameterName, 'The curve model, such as montgomery or zcash; for `pair`, the loop, such as ate or tate')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'tove;calc;check' {
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('-c', '-c', [CompletionResultType]::ParameterName, 'The curve [default: jq255e; bls12-381 for `pair`, with --group or with --encoding eip2537]')
            [CompletionResult]::new('--curve', '--curve', [CompletionResultType]::ParameterName, 'The curve [default: jq255e; bls12-381 for `pair`, with --group or with --encoding eip2537]')
            [CompletionResult]::new('--curve-file', '--curve-file', [CompletionResultType]::ParameterName, 'The JSON of `params derive`, in place of a curve''s name. Slow, and not constant-time')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'How elements are read and written [default: tove]')
            [CompletionResult]::new('--group', '--group', [CompletionResultType]::ParameterName, 'The group of a pairing curve [default: g1]')
            [CompletionResult]::new('--model', '--model', [CompletionResultType]::ParameterName, 'The curve model, such as montgomery or zcash; for `pair`, the loop, such as ate or tate')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'tove;calc;convert' {
            [CompletionResult]::new('--to', '--to', [CompletionResultType]::ParameterName, 'The model or the encoding to write it in')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('-c', '-c', [CompletionResultType]::ParameterName, 'The curve [default: jq255e; bls12-381 for `pair`, with --group or with --encoding eip2537]')
            [CompletionResult]::new('--curve', '--curve', [CompletionResultType]::ParameterName, 'The curve [default: jq255e; bls12-381 for `pair`, with --group or with --encoding eip2537]')
            [CompletionResult]::new('--curve-file', '--curve-file', [CompletionResultType]::ParameterName, 'The JSON of `params derive`, in place of a curve''s name. Slow, and not constant-time')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'How elements are read and written [default: tove]')
            [CompletionResult]::new('--group', '--group', [CompletionResultType]::ParameterName, 'The group of a pairing curve [default: g1]')
            [CompletionResult]::new('--model', '--model', [CompletionResultType]::ParameterName, 'The curve model, such as montgomery or zcash; for `pair`, the loop, such as ate or tate')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'tove;calc;endomorphism' {
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('-c', '-c', [CompletionResultType]::ParameterName, 'The curve [default: jq255e; bls12-381 for `pair`, with --group or with --encoding eip2537]')
            [CompletionResult]::new('--curve', '--curve', [CompletionResultType]::ParameterName, 'The curve [default: jq255e; bls12-381 for `pair`, with --group or with --encoding eip2537]')
            [CompletionResult]::new('--curve-file', '--curve-file', [CompletionResultType]::ParameterName, 'The JSON of `params derive`, in place of a curve''s name. Slow, and not constant-time')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'How elements are read and written [default: tove]')
            [CompletionResult]::new('--group', '--group', [CompletionResultType]::ParameterName, 'The group of a pairing curve [default: g1]')
            [CompletionResult]::new('--model', '--model', [CompletionResultType]::ParameterName, 'The curve model, such as montgomery or zcash; for `pair`, the loop, such as ate or tate')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'tove;calc;pair' {
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('-c', '-c', [CompletionResultType]::ParameterName, 'The curve [default: jq255e; bls12-381 for `pair`, with --group or with --encoding eip2537]')
            [CompletionResult]::new('--curve', '--curve', [CompletionResultType]::ParameterName, 'The curve [default: jq255e; bls12-381 for `pair`, with --group or with --encoding eip2537]')
            [CompletionResult]::new('--curve-file', '--curve-file', [CompletionResultType]::ParameterName, 'The JSON of `params derive`, in place of a curve''s name. Slow, and not constant-time')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'How elements are read and written [default: tove]')
            [CompletionResult]::new('--group', '--group', [CompletionResultType]::ParameterName, 'The group of a pairing curve [default: g1]')
            [CompletionResult]::new('--model', '--model', [CompletionResultType]::ParameterName, 'The curve model, such as montgomery or zcash; for `pair`, the loop, such as ate or tate')
            [CompletionResult]::new('--check', '--check', [CompletionResultType]::ParameterName, 'Exit 1 unless the product is 1')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'tove;calc;help' {
            [CompletionResult]::new('mul', 'mul', [CompletionResultType]::ParameterValue, 'Multiply an element by a scalar')
            [CompletionResult]::new('add', 'add', [CompletionResultType]::ParameterValue, 'Add elements')
            [CompletionResult]::new('neg', 'neg', [CompletionResultType]::ParameterValue, 'Negate an element')
            [CompletionResult]::new('sub', 'sub', [CompletionResultType]::ParameterValue, 'Subtract one element from another')
            [CompletionResult]::new('msm', 'msm', [CompletionResultType]::ParameterValue, 'Sum many multiples of elements')
            [CompletionResult]::new('hash', 'hash', [CompletionResultType]::ParameterValue, 'Hash a file''s bytes to the group')
            [CompletionResult]::new('check', 'check', [CompletionResultType]::ParameterValue, 'Exit 1 unless the bytes are an element of the group')
            [CompletionResult]::new('convert', 'convert', [CompletionResultType]::ParameterValue, 'Write an element in another model of the same curve, or in another encoding')
            [CompletionResult]::new('endomorphism', 'endomorphism', [CompletionResultType]::ParameterValue, 'Apply the curve''s GLV endomorphism')
            [CompletionResult]::new('pair', 'pair', [CompletionResultType]::ParameterValue, 'Multiply the pairings of points of G1 and G2')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'tove;calc;help;mul' {
            break
        }
        'tove;calc;help;add' {
            break
        }
        'tove;calc;help;neg' {
            break
        }
        'tove;calc;help;sub' {
            break
        }
        'tove;calc;help;msm' {
            break
        }
        'tove;calc;help;hash' {
            break
        }
        'tove;calc;help;check' {
            break
        }
        'tove;calc;help;convert' {
            break
        }
        'tove;calc;help;endomorphism' {
            break
        }
        'tove;calc;help;pair' {
            break
        }
        'tove;calc;help;help' {
            break
        }
        'tove;bench' {
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('-c', '-c', [CompletionResultType]::ParameterName, 'Curves, and the baselines ed25519 and x25519 [default: all]')
            [CompletionResult]::new('--curve', '--curve', [CompletionResultType]::ParameterName, 'Curves, and the baselines ed25519 and x25519 [default: all]')
            [CompletionResult]::new('--op', '--op', [CompletionResultType]::ParameterName, 'Operations, or `all` [default: all but the SNARKs with -c, else an overview]')
            [CompletionResult]::new('--size', '--size', [CompletionResultType]::ParameterName, 'Sizes up to 2^24, for the operations that have one; a range such as 2^10..2^16 doubles')
            [CompletionResult]::new('--model', '--model', [CompletionResultType]::ParameterName, 'Curve models or algorithms; `default` and `all` work too')
            [CompletionResult]::new('--paper', '--paper', [CompletionResultType]::ParameterName, 'Rerun a paper''s comparisons, and print its figures beside ours')
            [CompletionResult]::new('--time', '--time', [CompletionResultType]::ParameterName, 'Spend about this long on each measurement')
            [CompletionResult]::new('--samples', '--samples', [CompletionResultType]::ParameterName, 'Take at least this many samples, however long they take')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Print the results in this form [default: table]')
            [CompletionResult]::new('--plot', '--plot', [CompletionResultType]::ParameterName, 'Also draw them: bars across curves, or lines across sizes')
            [CompletionResult]::new('--compare', '--compare', [CompletionResultType]::ParameterName, 'Mark the changes since an earlier --json run that exceed the noise')
            [CompletionResult]::new('--fail-slower', '--fail-slower', [CompletionResultType]::ParameterName, 'Exit with status 1 if such a change is a slowdown of more than this')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--list', '--list', [CompletionResultType]::ParameterName, 'List each curve''s operations and models instead of timing them')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'tove;params' {
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Print code that defines the curve in this system')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('cpu', 'cpu', [CompletionResultType]::ParameterValue, 'Show the processor''s features, and the backends that it can run')
            [CompletionResult]::new('check', 'check', [CompletionResultType]::ParameterValue, 'Prove the parameters again, and test the engine against a slow reference')
            [CompletionResult]::new('derive', 'derive', [CompletionResultType]::ParameterValue, 'Build a pairing curve from its family and seed')
            [CompletionResult]::new('search', 'search', [CompletionResultType]::ParameterValue, 'Search for BLS seeds, or for outer, embedded or double-odd curves')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'tove;params;cpu' {
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'tove;params;check' {
            [CompletionResult]::new('--curve-file', '--curve-file', [CompletionResultType]::ParameterName, 'Prove what this JSON of `params derive` says, and test the curve''s pairings')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'tove;params;derive' {
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'The seed, or the inner curve''s: decimal, 0x hex, or a sum such as -2^62-2^55-1')
            [CompletionResult]::new('--inner', '--inner', [CompletionResultType]::ParameterName, 'The family of the inner curve')
            [CompletionResult]::new('--ht', '--ht', [CompletionResultType]::ParameterName, 'The multiple of r that lifts the trace')
            [CompletionResult]::new('--hy', '--hy', [CompletionResultType]::ParameterName, 'The multiple of r that lifts y, in 4p = t^2 + Dy^2')
            [CompletionResult]::new('--trace-case', '--trace-case', [CompletionResultType]::ParameterName, 'On bw6, the trace modulo the seed [default: whichever gives a prime, 3 first]')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Print code that defines the curve in this system')
            [CompletionResult]::new('--name', '--name', [CompletionResultType]::ParameterName, 'The curve''s name under --format spec [default: FAMILY-BITS-new]')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'tove;params;search' {
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('seeds', 'seeds', [CompletionResultType]::ParameterValue, 'Find BLS seeds with a given size and 2-adicity, the sparsest first')
            [CompletionResult]::new('outer', 'outer', [CompletionResultType]::ParameterValue, 'Find the ht and hy that lift an outer curve, the smallest first')
            [CompletionResult]::new('embedded', 'embedded', [CompletionResultType]::ParameterValue, 'Find curves with a cheap endomorphism over a given field')
            [CompletionResult]::new('double-odd', 'double-odd', [CompletionResultType]::ParameterValue, 'Choose the double-odd curves again, by their stated criteria')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'tove;params;search;seeds' {
            [CompletionResult]::new('--r-bits', '--r-bits', [CompletionResultType]::ParameterName, 'The size of r: N, or A..B with both ends included')
            [CompletionResult]::new('--p-bits', '--p-bits', [CompletionResultType]::ParameterName, 'The size of p')
            [CompletionResult]::new('--two-adicity', '--two-adicity', [CompletionResultType]::ParameterName, '2^L must divide r - 1, for FFTs')
            [CompletionResult]::new('--p-two-adicity', '--p-two-adicity', [CompletionResultType]::ParameterName, '2^L must divide p - 1, for FFTs on an outer curve')
            [CompletionResult]::new('--max-weight', '--max-weight', [CompletionResultType]::ParameterName, 'The most non-zero signed digits in the seed')
            [CompletionResult]::new('--limit', '--limit', [CompletionResultType]::ParameterName, 'Stop after finding this many curves')
            [CompletionResult]::new('--max-candidates', '--max-candidates', [CompletionResultType]::ParameterName, 'Stop after trying this many candidates')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'tove;params;search;outer' {
            [CompletionResult]::new('--inner', '--inner', [CompletionResultType]::ParameterName, 'The family of the inner curve')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'The seed of the inner curve')
            [CompletionResult]::new('--p-bits', '--p-bits', [CompletionResultType]::ParameterName, 'The size of the outer p: N, or A..B with both ends included')
            [CompletionResult]::new('--hy', '--hy', [CompletionResultType]::ParameterName, 'Try only this hy')
            [CompletionResult]::new('--max-weight', '--max-weight', [CompletionResultType]::ParameterName, 'The most non-zero signed digits in the norm, ht^2 + D*hy^2')
            [CompletionResult]::new('--limit', '--limit', [CompletionResultType]::ParameterName, 'Stop after finding this many curves')
            [CompletionResult]::new('--max-candidates', '--max-candidates', [CompletionResultType]::ParameterName, 'Stop after trying this many candidates')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'tove;params;search;embedded' {
            [CompletionResult]::new('-c', '-c', [CompletionResultType]::ParameterName, 'Search over the scalars of this curve [default: bls12-381]')
            [CompletionResult]::new('--curve', '--curve', [CompletionResultType]::ParameterName, 'Search over the scalars of this curve [default: bls12-381]')
            [CompletionResult]::new('--field', '--field', [CompletionResultType]::ParameterName, 'Search over the integers modulo this prime, of 32 to 1024 bits')
            [CompletionResult]::new('--max-discriminant', '--max-discriminant', [CompletionResultType]::ParameterName, 'The largest D')
            [CompletionResult]::new('--effort', '--effort', [CompletionResultType]::ParameterName, 'Steps of Pollard''s rho for each number; N steps find most factors below N^2')
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'tove;params;search;double-odd' {
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'tove;params;search;help' {
            [CompletionResult]::new('seeds', 'seeds', [CompletionResultType]::ParameterValue, 'Find BLS seeds with a given size and 2-adicity, the sparsest first')
            [CompletionResult]::new('outer', 'outer', [CompletionResultType]::ParameterValue, 'Find the ht and hy that lift an outer curve, the smallest first')
            [CompletionResult]::new('embedded', 'embedded', [CompletionResultType]::ParameterValue, 'Find curves with a cheap endomorphism over a given field')
            [CompletionResult]::new('double-odd', 'double-odd', [CompletionResultType]::ParameterValue, 'Choose the double-odd curves again, by their stated criteria')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'tove;params;search;help;seeds' {
            break
        }
        'tove;params;search;help;outer' {
            break
        }
        'tove;params;search;help;embedded' {
            break
        }
        'tove;params;search;help;double-odd' {
            break
        }
        'tove;params;search;help;help' {
            break
        }
        'tove;params;help' {
            [CompletionResult]::new('cpu', 'cpu', [CompletionResultType]::ParameterValue, 'Show the processor''s features, and the backends that it can run')
            [CompletionResult]::new('check', 'check', [CompletionResultType]::ParameterValue, 'Prove the parameters again, and test the engine against a slow reference')
            [CompletionResult]::new('derive', 'derive', [CompletionResultType]::ParameterValue, 'Build a pairing curve from its family and seed')
            [CompletionResult]::new('search', 'search', [CompletionResultType]::ParameterValue, 'Search for BLS seeds, or for outer, embedded or double-odd curves')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'tove;params;help;cpu' {
            break
        }
        'tove;params;help;check' {
            break
        }
        'tove;params;help;derive' {
            break
        }
        'tove;params;help;search' {
            [CompletionResult]::new('seeds', 'seeds', [CompletionResultType]::ParameterValue, 'Find BLS seeds with a given size and 2-adicity, the sparsest first')
            [CompletionResult]::new('outer', 'outer', [CompletionResultType]::ParameterValue, 'Find the ht and hy that lift an outer curve, the smallest first')
            [CompletionResult]::new('embedded', 'embedded', [CompletionResultType]::ParameterValue, 'Find curves with a cheap endomorphism over a given field')
            [CompletionResult]::new('double-odd', 'double-odd', [CompletionResultType]::ParameterValue, 'Choose the double-odd curves again, by their stated criteria')
            break
        }
        'tove;params;help;search;seeds' {
            break
        }
        'tove;params;help;search;outer' {
            break
        }
        'tove;params;help;search;embedded' {
            break
        }
        'tove;params;help;search;double-odd' {
            break
        }
        'tove;params;help;help' {
            break
        }
        'tove;completions' {
            [CompletionResult]::new('--threads', '--threads', [CompletionResultType]::ParameterName, 'Use this many threads [default: all cores]')
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print results as JSON, one line for each input')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print only results, warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'tove;help' {
            [CompletionResult]::new('keygen', 'keygen', [CompletionResultType]::ParameterValue, 'keygen')
            [CompletionResult]::new('key', 'key', [CompletionResultType]::ParameterValue, 'key')
            [CompletionResult]::new('sign', 'sign', [CompletionResultType]::ParameterValue, 'sign')
            [CompletionResult]::new('verify', 'verify', [CompletionResultType]::ParameterValue, 'verify')
            [CompletionResult]::new('aggregate', 'aggregate', [CompletionResultType]::ParameterValue, 'aggregate')
            [CompletionResult]::new('ecdh', 'ecdh', [CompletionResultType]::ParameterValue, 'ecdh')
            [CompletionResult]::new('encrypt', 'encrypt', [CompletionResultType]::ParameterValue, 'encrypt')
            [CompletionResult]::new('decrypt', 'decrypt', [CompletionResultType]::ParameterValue, 'decrypt')
            [CompletionResult]::new('inspect', 'inspect', [CompletionResultType]::ParameterValue, 'inspect')
            [CompletionResult]::new('kzg', 'kzg', [CompletionResultType]::ParameterValue, 'kzg')
            [CompletionResult]::new('blob', 'blob', [CompletionResultType]::ParameterValue, 'blob')
            [CompletionResult]::new('groth16', 'groth16', [CompletionResultType]::ParameterValue, 'groth16')
            [CompletionResult]::new('calc', 'calc', [CompletionResultType]::ParameterValue, 'calc')
            [CompletionResult]::new('bench', 'bench', [CompletionResultType]::ParameterValue, 'bench')
            [CompletionResult]::new('params', 'params', [CompletionResultType]::ParameterValue, 'params')
            [CompletionResult]::new('completions', 'completions', [CompletionResultType]::ParameterValue, 'completions')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'tove;help;keygen' {
            break
        }
        'tove;help;key' {
            break
        }
        'tove;help;sign' {
            break
        }
        'tove;help;verify' {
            break
        }
        'tove;help;aggregate' {
            break
        }
        'tove;help;ecdh' {
            break
        }
        'tove;help;encrypt' {
            break
        }
        'tove;help;decrypt' {
            break
        }
        'tove;help;inspect' {
            break
        }
        'tove;help;kzg' {
            break
        }
        'tove;help;blob' {
            break
        }
        'tove;help;groth16' {
            break
        }
        'tove;help;calc' {
            break
        }
        'tove;help;bench' {
            break
        }
        'tove;help;params' {
            break
        }
        'tove;help;completions' {
            break
        }
        'tove;help;help' {
            break
        }
    })

    $completions.Where{ $_.CompletionText -like "$wordToComplete*" } |
        Sort-Object -Property ListItemText
}
