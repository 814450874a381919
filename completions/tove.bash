_tove() {
    local i cur prev opts cmd
    COMPREPLY=()
    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
        cur="$2"
    else
        cur="${COMP_WORDS[COMP_CWORD]}"
    fi
    prev="$3"
    cmd=""
    opts=""

    for i in "${COMP_WORDS[@]:0:COMP_CWORD}"
    do
        case "${cmd},${i}" in
            ",$1")
                cmd="tove"
                ;;
            tove,aggregate)
                cmd="tove__subcmd__aggregate"
                ;;
            tove,bench)
                cmd="tove__subcmd__bench"
                ;;
            tove,blob)
                cmd="tove__subcmd__blob"
                ;;
            tove,calc)
                cmd="tove__subcmd__calc"
                ;;
            tove,completions)
                cmd="tove__subcmd__completions"
                ;;
            tove,decrypt)
                cmd="tove__subcmd__decrypt"
                ;;
            tove,ecdh)
                cmd="tove__subcmd__ecdh"
                ;;
            tove,encrypt)
                cmd="tove__subcmd__encrypt"
                ;;
            tove,groth16)
                cmd="tove__subcmd__groth16"
                ;;
            tove,help)
                cmd="tove__subcmd__help"
                ;;
            tove,inspect)
                cmd="tove__subcmd__inspect"
                ;;
            tove,key)
                cmd="tove__subcmd__key"
                ;;
            tove,keygen)
                cmd="tove__subcmd__keygen"
                ;;
            tove,kzg)
                cmd="tove__subcmd__kzg"
                ;;
            tove,params)
                cmd="tove__subcmd__params"
                ;;
            tove,sign)
                cmd="tove__subcmd__sign"
                ;;
            tove,verify)
                cmd="tove__subcmd__verify"
                ;;
            tove__subcmd__blob,cells)
                cmd="tove__subcmd__blob__subcmd__cells"
                ;;
            tove__subcmd__blob,hash)
                cmd="tove__subcmd__blob__subcmd__hash"
                ;;
            tove__subcmd__blob,help)
                cmd="tove__subcmd__blob__subcmd__help"
                ;;
            tove__subcmd__blob,pack)
                cmd="tove__subcmd__blob__subcmd__pack"
                ;;
            tove__subcmd__blob,recover)
                cmd="tove__subcmd__blob__subcmd__recover"
                ;;
            tove__subcmd__blob,sidecar)
                cmd="tove__subcmd__blob__subcmd__sidecar"
                ;;
            tove__subcmd__blob,unpack)
                cmd="tove__subcmd__blob__subcmd__unpack"
                ;;
            tove__subcmd__blob,verify)
                cmd="tove__subcmd__blob__subcmd__verify"
                ;;
            tove__subcmd__blob,verify-cells)
                cmd="tove__subcmd__blob__subcmd__verify__subcmd__cells"
                ;;
            tove__subcmd__blob__subcmd__help,cells)
                cmd="tove__subcmd__blob__subcmd__help__subcmd__cells"
                ;;
            tove__subcmd__blob__subcmd__help,hash)
                cmd="tove__subcmd__blob__subcmd__help__subcmd__hash"
                ;;
            tove__subcmd__blob__subcmd__help,help)
                cmd="tove__subcmd__blob__subcmd__help__subcmd__help"
                ;;
            tove__subcmd__blob__subcmd__help,pack)
                cmd="tove__subcmd__blob__subcmd__help__subcmd__pack"
                ;;
            tove__subcmd__blob__subcmd__help,recover)
                cmd="tove__subcmd__blob__subcmd__help__subcmd__recover"
                ;;
            tove__subcmd__blob__subcmd__help,sidecar)
                cmd="tove__subcmd__blob__subcmd__help__subcmd__sidecar"
                ;;
            tove__subcmd__blob__subcmd__help,unpack)
                cmd="tove__subcmd__blob__subcmd__help__subcmd__unpack"
                ;;
            tove__subcmd__blob__subcmd__help,verify)
                cmd="tove__subcmd__blob__subcmd__help__subcmd__verify"
                ;;
            tove__subcmd__blob__subcmd__help,verify-cells)
                cmd="tove__subcmd__blob__subcmd__help__subcmd__verify__subcmd__cells"
                ;;
            tove__subcmd__calc,add)
                cmd="tove__subcmd__calc__subcmd__add"
                ;;
            tove__subcmd__calc,check)
                cmd="tove__subcmd__calc__subcmd__check"
                ;;
            tove__subcmd__calc,convert)
                cmd="tove__subcmd__calc__subcmd__convert"
                ;;
            tove__subcmd__calc,endomorphism)
                cmd="tove__subcmd__calc__subcmd__endomorphism"
                ;;
            tove__subcmd__calc,hash)
                cmd="tove__subcmd__calc__subcmd__hash"
                ;;
            tove__subcmd__calc,help)
                cmd="tove__subcmd__calc__subcmd__help"
                ;;
            tove__subcmd__calc,msm)
                cmd="tove__subcmd__calc__subcmd__msm"
                ;;
            tove__subcmd__calc,mul)
                cmd="tove__subcmd__calc__subcmd__mul"
                ;;
            tove__subcmd__calc,neg)
                cmd="tove__subcmd__calc__subcmd__neg"
                ;;
            tove__subcmd__calc,pair)
                cmd="tove__subcmd__calc__subcmd__pair"
                ;;
            tove__subcmd__calc,sub)
                cmd="tove__subcmd__calc__subcmd__sub"
                ;;
            tove__subcmd__calc__subcmd__help,add)
                cmd="tove__subcmd__calc__subcmd__help__subcmd__add"
                ;;
            tove__subcmd__calc__subcmd__help,check)
                cmd="tove__subcmd__calc__subcmd__help__subcmd__check"
                ;;
            tove__subcmd__calc__subcmd__help,convert)
                cmd="tove__subcmd__calc__subcmd__help__subcmd__convert"
                ;;
            tove__subcmd__calc__subcmd__help,endomorphism)
                cmd="tove__subcmd__calc__subcmd__help__subcmd__endomorphism"
                ;;
            tove__subcmd__calc__subcmd__help,hash)
                cmd="tove__subcmd__calc__subcmd__help__subcmd__hash"
                ;;
            tove__subcmd__calc__subcmd__help,help)
                cmd="tove__subcmd__calc__subcmd__help__subcmd__help"
                ;;
            tove__subcmd__calc__subcmd__help,msm)
                cmd="tove__subcmd__calc__subcmd__help__subcmd__msm"
                ;;
            tove__subcmd__calc__subcmd__help,mul)
                cmd="tove__subcmd__calc__subcmd__help__subcmd__mul"
                ;;
            tove__subcmd__calc__subcmd__help,neg)
                cmd="tove__subcmd__calc__subcmd__help__subcmd__neg"
                ;;
            tove__subcmd__calc__subcmd__help,pair)
                cmd="tove__subcmd__calc__subcmd__help__subcmd__pair"
                ;;
            tove__subcmd__calc__subcmd__help,sub)
                cmd="tove__subcmd__calc__subcmd__help__subcmd__sub"
                ;;
            tove__subcmd__groth16,calldata)
                cmd="tove__subcmd__groth16__subcmd__calldata"
                ;;
            tove__subcmd__groth16,help)
                cmd="tove__subcmd__groth16__subcmd__help"
                ;;
            tove__subcmd__groth16,prove)
                cmd="tove__subcmd__groth16__subcmd__prove"
                ;;
            tove__subcmd__groth16,verify)
                cmd="tove__subcmd__groth16__subcmd__verify"
                ;;
            tove__subcmd__groth16__subcmd__help,calldata)
                cmd="tove__subcmd__groth16__subcmd__help__subcmd__calldata"
                ;;
            tove__subcmd__groth16__subcmd__help,help)
                cmd="tove__subcmd__groth16__subcmd__help__subcmd__help"
                ;;
            tove__subcmd__groth16__subcmd__help,prove)
                cmd="tove__subcmd__groth16__subcmd__help__subcmd__prove"
                ;;
            tove__subcmd__groth16__subcmd__help,verify)
                cmd="tove__subcmd__groth16__subcmd__help__subcmd__verify"
                ;;
            tove__subcmd__help,aggregate)
                cmd="tove__subcmd__help__subcmd__aggregate"
                ;;
            tove__subcmd__help,bench)
                cmd="tove__subcmd__help__subcmd__bench"
                ;;
            tove__subcmd__help,blob)
                cmd="tove__subcmd__help__subcmd__blob"
                ;;
            tove__subcmd__help,calc)
                cmd="tove__subcmd__help__subcmd__calc"
                ;;
            tove__subcmd__help,completions)
                cmd="tove__subcmd__help__subcmd__completions"
                ;;
            tove__subcmd__help,decrypt)
                cmd="tove__subcmd__help__subcmd__decrypt"
                ;;
            tove__subcmd__help,ecdh)
                cmd="tove__subcmd__help__subcmd__ecdh"
                ;;
            tove__subcmd__help,encrypt)
                cmd="tove__subcmd__help__subcmd__encrypt"
                ;;
            tove__subcmd__help,groth16)
                cmd="tove__subcmd__help__subcmd__groth16"
                ;;
            tove__subcmd__help,help)
                cmd="tove__subcmd__help__subcmd__help"
                ;;
            tove__subcmd__help,inspect)
                cmd="tove__subcmd__help__subcmd__inspect"
                ;;
            tove__subcmd__help,key)
                cmd="tove__subcmd__help__subcmd__key"
                ;;
            tove__subcmd__help,keygen)
                cmd="tove__subcmd__help__subcmd__keygen"
                ;;
            tove__subcmd__help,kzg)
                cmd="tove__subcmd__help__subcmd__kzg"
                ;;
            tove__subcmd__help,params)
                cmd="tove__subcmd__help__subcmd__params"
                ;;
            tove__subcmd__help,sign)
                cmd="tove__subcmd__help__subcmd__sign"
                ;;
            tove__subcmd__help,verify)
                cmd="tove__subcmd__help__subcmd__verify"
                ;;
            tove__subcmd__key,export)
                cmd="tove__subcmd__key__subcmd__export"
                ;;
            tove__subcmd__key,help)
                cmd="tove__subcmd__key__subcmd__help"
                ;;
            tove__subcmd__key,passwd)
                cmd="tove__subcmd__key__subcmd__passwd"
                ;;
            tove__subcmd__key,public)
                cmd="tove__subcmd__key__subcmd__public"
                ;;
            tove__subcmd__key,show)
                cmd="tove__subcmd__key__subcmd__show"
                ;;
            tove__subcmd__key__subcmd__help,export)
                cmd="tove__subcmd__key__subcmd__help__subcmd__export"
                ;;
            tove__subcmd__key__subcmd__help,help)
                cmd="tove__subcmd__key__subcmd__help__subcmd__help"
                ;;
            tove__subcmd__key__subcmd__help,passwd)
                cmd="tove__subcmd__key__subcmd__help__subcmd__passwd"
                ;;
            tove__subcmd__key__subcmd__help,public)
                cmd="tove__subcmd__key__subcmd__help__subcmd__public"
                ;;
            tove__subcmd__key__subcmd__help,show)
                cmd="tove__subcmd__key__subcmd__help__subcmd__show"
                ;;
            tove__subcmd__kzg,check)
                cmd="tove__subcmd__kzg__subcmd__check"
                ;;
            tove__subcmd__kzg,commit)
                cmd="tove__subcmd__kzg__subcmd__commit"
                ;;
            tove__subcmd__kzg,help)
                cmd="tove__subcmd__kzg__subcmd__help"
                ;;
            tove__subcmd__kzg,merge)
                cmd="tove__subcmd__kzg__subcmd__merge"
                ;;
            tove__subcmd__kzg,open)
                cmd="tove__subcmd__kzg__subcmd__open"
                ;;
            tove__subcmd__kzg,setup)
                cmd="tove__subcmd__kzg__subcmd__setup"
                ;;
            tove__subcmd__kzg,verify)
                cmd="tove__subcmd__kzg__subcmd__verify"
                ;;
            tove__subcmd__kzg__subcmd__help,check)
                cmd="tove__subcmd__kzg__subcmd__help__subcmd__check"
                ;;
            tove__subcmd__kzg__subcmd__help,commit)
                cmd="tove__subcmd__kzg__subcmd__help__subcmd__commit"
                ;;
            tove__subcmd__kzg__subcmd__help,help)
                cmd="tove__subcmd__kzg__subcmd__help__subcmd__help"
                ;;
            tove__subcmd__kzg__subcmd__help,merge)
                cmd="tove__subcmd__kzg__subcmd__help__subcmd__merge"
                ;;
            tove__subcmd__kzg__subcmd__help,open)
                cmd="tove__subcmd__kzg__subcmd__help__subcmd__open"
                ;;
            tove__subcmd__kzg__subcmd__help,setup)
                cmd="tove__subcmd__kzg__subcmd__help__subcmd__setup"
                ;;
            tove__subcmd__kzg__subcmd__help,verify)
                cmd="tove__subcmd__kzg__subcmd__help__subcmd__verify"
                ;;
            tove__subcmd__kzg__subcmd__help__subcmd__setup,check)
                cmd="tove__subcmd__kzg__subcmd__help__subcmd__setup__subcmd__check"
                ;;
            tove__subcmd__kzg__subcmd__help__subcmd__setup,contribute)
                cmd="tove__subcmd__kzg__subcmd__help__subcmd__setup__subcmd__contribute"
                ;;
            tove__subcmd__kzg__subcmd__help__subcmd__setup,export)
                cmd="tove__subcmd__kzg__subcmd__help__subcmd__setup__subcmd__export"
                ;;
            tove__subcmd__kzg__subcmd__help__subcmd__setup,import)
                cmd="tove__subcmd__kzg__subcmd__help__subcmd__setup__subcmd__import"
                ;;
            tove__subcmd__kzg__subcmd__help__subcmd__setup,new)
                cmd="tove__subcmd__kzg__subcmd__help__subcmd__setup__subcmd__new"
                ;;
            tove__subcmd__kzg__subcmd__help__subcmd__setup,show)
                cmd="tove__subcmd__kzg__subcmd__help__subcmd__setup__subcmd__show"
                ;;
            tove__subcmd__kzg__subcmd__setup,check)
                cmd="tove__subcmd__kzg__subcmd__setup__subcmd__check"
                ;;
            tove__subcmd__kzg__subcmd__setup,contribute)
                cmd="tove__subcmd__kzg__subcmd__setup__subcmd__contribute"
                ;;
            tove__subcmd__kzg__subcmd__setup,export)
                cmd="tove__subcmd__kzg__subcmd__setup__subcmd__export"
                ;;
            tove__subcmd__kzg__subcmd__setup,help)
                cmd="tove__subcmd__kzg__subcmd__setup__subcmd__help"
                ;;
            tove__subcmd__kzg__subcmd__setup,import)
                cmd="tove__subcmd__kzg__subcmd__setup__subcmd__import"
                ;;
            tove__subcmd__kzg__subcmd__setup,new)
                cmd="tove__subcmd__kzg__subcmd__setup__subcmd__new"
                ;;
            tove__subcmd__kzg__subcmd__setup,show)
                cmd="tove__subcmd__kzg__subcmd__setup__subcmd__show"
                ;;
            tove__subcmd__kzg__subcmd__setup__subcmd__help,check)
                cmd="tove__subcmd__kzg__subcmd__setup__subcmd__help__subcmd__check"
                ;;
            tove__subcmd__kzg__subcmd__setup__subcmd__help,contribute)
                cmd="tove__subcmd__kzg__subcmd__setup__subcmd__help__subcmd__contribute"
                ;;
            tove__subcmd__kzg__subcmd__setup__subcmd__help,export)
                cmd="tove__subcmd__kzg__subcmd__setup__subcmd__help__subcmd__export"
                ;;
            tove__subcmd__kzg__subcmd__setup__subcmd__help,help)
                cmd="tove__subcmd__kzg__subcmd__setup__subcmd__help__subcmd__help"
                ;;
            tove__subcmd__kzg__subcmd__setup__subcmd__help,import)
                cmd="tove__subcmd__kzg__subcmd__setup__subcmd__help__subcmd__import"
                ;;
            tove__subcmd__kzg__subcmd__setup__subcmd__help,new)
                cmd="tove__subcmd__kzg__subcmd__setup__subcmd__help__subcmd__new"
                ;;
            tove__subcmd__kzg__subcmd__setup__subcmd__help,show)
                cmd="tove__subcmd__kzg__subcmd__setup__subcmd__help__subcmd__show"
                ;;
            tove__subcmd__params,check)
                cmd="tove__subcmd__params__subcmd__check"
                ;;
            tove__subcmd__params,cpu)
                cmd="tove__subcmd__params__subcmd__cpu"
                ;;
            tove__subcmd__params,derive)
                cmd="tove__subcmd__params__subcmd__derive"
                ;;
            tove__subcmd__params,help)
                cmd="tove__subcmd__params__subcmd__help"
                ;;
            tove__subcmd__params,search)
                cmd="tove__subcmd__params__subcmd__search"
                ;;
            tove__subcmd__params__subcmd__help,check)
                cmd="tove__subcmd__params__subcmd__help__subcmd__check"
                ;;
            tove__subcmd__params__subcmd__help,cpu)
                cmd="tove__subcmd__params__subcmd__help__subcmd__cpu"
                ;;
            tove__subcmd__params__subcmd__help,derive)
                cmd="tove__subcmd__params__subcmd__help__subcmd__derive"
                ;;
            tove__subcmd__params__subcmd__help,help)
                cmd="tove__subcmd__params__subcmd__help__subcmd__help"
                ;;
            tove__subcmd__params__subcmd__help,search)
                cmd="tove__subcmd__params__subcmd__help__subcmd__search"
                ;;
            tove__subcmd__params__subcmd__help__subcmd__search,double-odd)
                cmd="tove__subcmd__params__subcmd__help__subcmd__search__subcmd__double__subcmd__odd"
                ;;
            tove__subcmd__params__subcmd__help__subcmd__search,embedded)
                cmd="tove__subcmd__params__subcmd__help__subcmd__search__subcmd__embedded"
                ;;
            tove__subcmd__params__subcmd__help__subcmd__search,outer)
                cmd="tove__subcmd__params__subcmd__help__subcmd__search__subcmd__outer"
                ;;
            tove__subcmd__params__subcmd__help__subcmd__search,seeds)
                cmd="tove__subcmd__params__subcmd__help__subcmd__search__subcmd__seeds"
                ;;
            tove__subcmd__params__subcmd__search,double-odd)
                cmd="tove__subcmd__params__subcmd__search__subcmd__double__subcmd__odd"
                ;;
            tove__subcmd__params__subcmd__search,embedded)
                cmd="tove__subcmd__params__subcmd__search__subcmd__embedded"
                ;;
            tove__subcmd__params__subcmd__search,help)
                cmd="tove__subcmd__params__subcmd__search__subcmd__help"
                ;;
            tove__subcmd__params__subcmd__search,outer)
                cmd="tove__subcmd__params__subcmd__search__subcmd__outer"
                ;;
            tove__subcmd__params__subcmd__search,seeds)
                cmd="tove__subcmd__params__subcmd__search__subcmd__seeds"
                ;;
            tove__subcmd__params__subcmd__search__subcmd__help,double-odd)
                cmd="tove__subcmd__params__subcmd__search__subcmd__help__subcmd__double__subcmd__odd"
                ;;
            tove__subcmd__params__subcmd__search__subcmd__help,embedded)
                cmd="tove__subcmd__params__subcmd__search__subcmd__help__subcmd__embedded"
                ;;
            tove__subcmd__params__subcmd__search__subcmd__help,help)
                cmd="tove__subcmd__params__subcmd__search__subcmd__help__subcmd__help"
                ;;
            tove__subcmd__params__subcmd__search__subcmd__help,outer)
                cmd="tove__subcmd__params__subcmd__search__subcmd__help__subcmd__outer"
                ;;
            tove__subcmd__params__subcmd__search__subcmd__help,seeds)
                cmd="tove__subcmd__params__subcmd__search__subcmd__help__subcmd__seeds"
                ;;
            *)
                ;;
        esac
    done

    case "${cmd}" in
        tove)
            opts="-q -h -V --json --quiet --threads --backend --help --version keygen key sign verify aggregate ecdh encrypt decrypt inspect kzg blob groth16 calc bench params completions help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 1 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__aggregate)
            opts="-q -c -o -h --json --quiet --threads --backend --curve --hash --format --dst --output --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                --curve)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                -c)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                --hash)
                    COMPREPLY=($(compgen -W "blake3 blake2s blake2b sha224 sha256 sha384 sha512 sha512224 sha512256 sha3224 sha3256 sha3384 sha3512 none" -- "${cur}"))
                    return 0
                    ;;
                --format)
                    COMPREPLY=($(compgen -W "json hex raw" -- "${cur}"))
                    return 0
                    ;;
                --dst)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --output)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                -o)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__bench)
            opts="-q -c -h --json --quiet --threads --backend --curve --op --size --model --list --paper --time --samples --format --plot --compare --fail-slower --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                --curve)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                -c)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                --op)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --size)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --model)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --paper)
                    COMPREPLY=($(compgen -W "bandersnatch double-odd exponentiation two-chains bls24-kzg" -- "${cur}"))
                    return 0
                    ;;
                --time)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --samples)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --format)
                    COMPREPLY=($(compgen -W "table markdown csv json" -- "${cur}"))
                    return 0
                    ;;
                --plot)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --compare)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --fail-slower)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__blob)
            opts="-q -h --json --quiet --threads --backend --help pack unpack sidecar hash verify cells verify-cells recover help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__blob__subcmd__cells)
            opts="-o -q -h --output --json --quiet --threads --backend --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --output)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                -o)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__blob__subcmd__hash)
            opts="-q -h --codec --json --quiet --threads --backend --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --codec)
                    COMPREPLY=($(compgen -W "viem alloy op arbitrum raw" -- "${cur}"))
                    return 0
                    ;;
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__blob__subcmd__help)
            opts="pack unpack sidecar hash verify cells verify-cells recover help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__blob__subcmd__help__subcmd__cells)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__blob__subcmd__help__subcmd__hash)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__blob__subcmd__help__subcmd__help)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__blob__subcmd__help__subcmd__pack)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__blob__subcmd__help__subcmd__recover)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__blob__subcmd__help__subcmd__sidecar)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__blob__subcmd__help__subcmd__unpack)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__blob__subcmd__help__subcmd__verify)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__blob__subcmd__help__subcmd__verify__subcmd__cells)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__blob__subcmd__pack)
            opts="-d -q -h --codec --dir --json --quiet --threads --backend --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --codec)
                    COMPREPLY=($(compgen -W "viem alloy op arbitrum raw" -- "${cur}"))
                    return 0
                    ;;
                --dir)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                -d)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__blob__subcmd__recover)
            opts="-d -o -q -h --dir --output --blob --json --quiet --threads --backend --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --dir)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                -d)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --output)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                -o)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --blob)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__blob__subcmd__sidecar)
            opts="-o -q -h --codec --cell-proofs --format --output --json --quiet --threads --backend --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --codec)
                    COMPREPLY=($(compgen -W "viem alloy op arbitrum raw" -- "${cur}"))
                    return 0
                    ;;
                --format)
                    COMPREPLY=($(compgen -W "tove alloy ethers viem engine" -- "${cur}"))
                    return 0
                    ;;
                --output)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                -o)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__blob__subcmd__unpack)
            opts="-o -q -h --codec --output --json --quiet --threads --backend --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --codec)
                    COMPREPLY=($(compgen -W "viem alloy op arbitrum raw" -- "${cur}"))
                    return 0
                    ;;
                --output)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                -o)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__blob__subcmd__verify)
            opts="-q -h --versioned-hash --json --quiet --threads --backend --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --versioned-hash)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__blob__subcmd__verify__subcmd__cells)
            opts="-q -h --json --quiet --threads --backend --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__calc)
            opts="-q -c -h --json --quiet --threads --backend --curve --curve-file --encoding --group --model --help mul add neg sub msm hash check convert endomorphism pair help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                --curve)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                -c)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                --curve-file)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --encoding)
                    COMPREPLY=($(compgen -W "tove arkworks arkworks-uncompressed eip2537 decimal" -- "${cur}"))
                    return 0
                    ;;
                --group)
                    COMPREPLY=($(compgen -W "g1 g2 gt" -- "${cur}"))
                    return 0
                    ;;
                --model)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__calc__subcmd__add)
            opts="-q -c -h --json --quiet --threads --backend --curve --curve-file --encoding --group --model --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                --curve)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                -c)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                --curve-file)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --encoding)
                    COMPREPLY=($(compgen -W "tove arkworks arkworks-uncompressed eip2537 decimal" -- "${cur}"))
                    return 0
                    ;;
                --group)
                    COMPREPLY=($(compgen -W "g1 g2 gt" -- "${cur}"))
                    return 0
                    ;;
                --model)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__calc__subcmd__check)
            opts="-q -c -h --json --quiet --threads --backend --curve --curve-file --encoding --group --model --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                --curve)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                -c)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                --curve-file)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --encoding)
                    COMPREPLY=($(compgen -W "tove arkworks arkworks-uncompressed eip2537 decimal" -- "${cur}"))
                    return 0
                    ;;
                --group)
                    COMPREPLY=($(compgen -W "g1 g2 gt" -- "${cur}"))
                    return 0
                    ;;
                --model)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__calc__subcmd__convert)
            opts="-q -c -h --to --json --quiet --threads --backend --curve --curve-file --encoding --group --model --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --to)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                --curve)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                -c)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                --curve-file)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --encoding)
                    COMPREPLY=($(compgen -W "tove arkworks arkworks-uncompressed eip2537 decimal" -- "${cur}"))
                    return 0
                    ;;
                --group)
                    COMPREPLY=($(compgen -W "g1 g2 gt" -- "${cur}"))
                    return 0
                    ;;
                --model)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__calc__subcmd__endomorphism)
            opts="-q -c -h --json --quiet --threads --backend --curve --curve-file --encoding --group --model --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                --curve)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                -c)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                --curve-file)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --encoding)
                    COMPREPLY=($(compgen -W "tove arkworks arkworks-uncompressed eip2537 decimal" -- "${cur}"))
                    return 0
                    ;;
                --group)
                    COMPREPLY=($(compgen -W "g1 g2 gt" -- "${cur}"))
                    return 0
                    ;;
                --model)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__calc__subcmd__hash)
            opts="-q -c -h --dst --json --quiet --threads --backend --curve --curve-file --encoding --group --model --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --dst)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                --curve)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                -c)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                --curve-file)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --encoding)
                    COMPREPLY=($(compgen -W "tove arkworks arkworks-uncompressed eip2537 decimal" -- "${cur}"))
                    return 0
                    ;;
                --group)
                    COMPREPLY=($(compgen -W "g1 g2 gt" -- "${cur}"))
                    return 0
                    ;;
                --model)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__calc__subcmd__help)
            opts="mul add neg sub msm hash check convert endomorphism pair help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__calc__subcmd__help__subcmd__add)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__calc__subcmd__help__subcmd__check)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__calc__subcmd__help__subcmd__convert)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__calc__subcmd__help__subcmd__endomorphism)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__calc__subcmd__help__subcmd__hash)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__calc__subcmd__help__subcmd__help)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__calc__subcmd__help__subcmd__msm)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__calc__subcmd__help__subcmd__mul)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__calc__subcmd__help__subcmd__neg)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__calc__subcmd__help__subcmd__pair)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__calc__subcmd__help__subcmd__sub)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__calc__subcmd__msm)
            opts="-q -c -h --json --quiet --threads --backend --curve --curve-file --encoding --group --model --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                --curve)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                -c)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                --curve-file)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --encoding)
                    COMPREPLY=($(compgen -W "tove arkworks arkworks-uncompressed eip2537 decimal" -- "${cur}"))
                    return 0
                    ;;
                --group)
                    COMPREPLY=($(compgen -W "g1 g2 gt" -- "${cur}"))
                    return 0
                    ;;
                --model)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__calc__subcmd__mul)
            opts="-q -c -h --json --quiet --threads --backend --curve --curve-file --encoding --group --model --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                --curve)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                -c)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                --curve-file)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --encoding)
                    COMPREPLY=($(compgen -W "tove arkworks arkworks-uncompressed eip2537 decimal" -- "${cur}"))
                    return 0
                    ;;
                --group)
                    COMPREPLY=($(compgen -W "g1 g2 gt" -- "${cur}"))
                    return 0
                    ;;
                --model)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__calc__subcmd__neg)
            opts="-q -c -h --json --quiet --threads --backend --curve --curve-file --encoding --group --model --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                --curve)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                -c)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                --curve-file)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --encoding)
                    COMPREPLY=($(compgen -W "tove arkworks arkworks-uncompressed eip2537 decimal" -- "${cur}"))
                    return 0
                    ;;
                --group)
                    COMPREPLY=($(compgen -W "g1 g2 gt" -- "${cur}"))
                    return 0
                    ;;
                --model)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__calc__subcmd__pair)
            opts="-q -c -h --check --json --quiet --threads --backend --curve --curve-file --encoding --group --model --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                --curve)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                -c)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                --curve-file)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --encoding)
                    COMPREPLY=($(compgen -W "tove arkworks arkworks-uncompressed eip2537 decimal" -- "${cur}"))
                    return 0
                    ;;
                --group)
                    COMPREPLY=($(compgen -W "g1 g2 gt" -- "${cur}"))
                    return 0
                    ;;
                --model)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__calc__subcmd__sub)
            opts="-q -c -h --json --quiet --threads --backend --curve --curve-file --encoding --group --model --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                --curve)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                -c)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                --curve-file)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --encoding)
                    COMPREPLY=($(compgen -W "tove arkworks arkworks-uncompressed eip2537 decimal" -- "${cur}"))
                    return 0
                    ;;
                --group)
                    COMPREPLY=($(compgen -W "g1 g2 gt" -- "${cur}"))
                    return 0
                    ;;
                --model)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__completions)
            opts="-q -h --json --quiet --threads --backend --help bash elvish fish powershell zsh"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__decrypt)
            opts="-q -o -k -h --json --quiet --threads --backend --key-env --passphrase-file --passphrase-env --output --key --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                --key-env)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --passphrase-file)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --passphrase-env)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --output)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                -o)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --key)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                -k)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__ecdh)
            opts="-q -k -p -c -o -h --json --quiet --threads --backend --key --key-env --passphrase-file --passphrase-env --peer --curve --context --length --format --output --force --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                --key)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                -k)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --key-env)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --passphrase-file)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --passphrase-env)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --peer)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                -p)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --curve)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                -c)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                --context)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --length)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --format)
                    COMPREPLY=($(compgen -W "hex raw" -- "${cur}"))
                    return 0
                    ;;
                --output)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                -o)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__encrypt)
            opts="-q -p -c -a -o -h --json --quiet --threads --backend --public-key --curve --passphrase --passphrase-file --passphrase-env --armor --output --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                --public-key)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                -p)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --curve)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                -c)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                --passphrase-file)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --passphrase-env)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --output)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                -o)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__groth16)
            opts="-q -v -h --json --quiet --threads --backend --verbose --help prove verify calldata help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__groth16__subcmd__calldata)
            opts="-q -v -h --json --quiet --threads --backend --verbose --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__groth16__subcmd__help)
            opts="prove verify calldata help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__groth16__subcmd__help__subcmd__calldata)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__groth16__subcmd__help__subcmd__help)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__groth16__subcmd__help__subcmd__prove)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__groth16__subcmd__help__subcmd__verify)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__groth16__subcmd__prove)
            opts="-q -v -h --json --quiet --threads --backend --verbose --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__groth16__subcmd__verify)
            opts="-q -v -h --json --quiet --threads --backend --verbose --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__help)
            opts="keygen key sign verify aggregate ecdh encrypt decrypt inspect kzg blob groth16 calc bench params completions help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__help__subcmd__aggregate)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__help__subcmd__bench)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__help__subcmd__blob)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__help__subcmd__calc)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__help__subcmd__completions)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__help__subcmd__decrypt)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__help__subcmd__ecdh)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__help__subcmd__encrypt)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__help__subcmd__groth16)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__help__subcmd__help)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__help__subcmd__inspect)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__help__subcmd__key)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__help__subcmd__keygen)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__help__subcmd__kzg)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__help__subcmd__params)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__help__subcmd__sign)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__help__subcmd__verify)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__inspect)
            opts="-q -h --json --quiet --threads --backend --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__key)
            opts="-q -h --json --quiet --threads --backend --help show public export passwd help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__key__subcmd__export)
            opts="-o -q -h --key-env --passphrase-file --passphrase-env --format --kdf --new-passphrase-file --new-passphrase-env --output --force --json --quiet --threads --backend --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --key-env)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --passphrase-file)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --passphrase-env)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --format)
                    COMPREPLY=($(compgen -W "minisign signify ssh pem age keystore" -- "${cur}"))
                    return 0
                    ;;
                --kdf)
                    COMPREPLY=($(compgen -W "scrypt pbkdf2" -- "${cur}"))
                    return 0
                    ;;
                --new-passphrase-file)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --new-passphrase-env)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --output)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                -o)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__key__subcmd__help)
            opts="show public export passwd help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__key__subcmd__help__subcmd__export)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__key__subcmd__help__subcmd__help)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__key__subcmd__help__subcmd__passwd)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__key__subcmd__help__subcmd__public)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__key__subcmd__help__subcmd__show)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__key__subcmd__passwd)
            opts="-q -h --key-env --passphrase-file --passphrase-env --new-passphrase-file --new-passphrase-env --remove --json --quiet --threads --backend --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --key-env)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --passphrase-file)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --passphrase-env)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --new-passphrase-file)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --new-passphrase-env)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__key__subcmd__public)
            opts="-q -h --key-env --passphrase-file --passphrase-env --format --key-group --json --quiet --threads --backend --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --key-env)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --passphrase-file)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --passphrase-env)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --format)
                    COMPREPLY=($(compgen -W "minisign signify ssh pem age" -- "${cur}"))
                    return 0
                    ;;
                --key-group)
                    COMPREPLY=($(compgen -W "g1 g2" -- "${cur}"))
                    return 0
                    ;;
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__key__subcmd__show)
            opts="-q -h --key-env --passphrase-file --passphrase-env --json --quiet --threads --backend --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --key-env)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --passphrase-file)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --passphrase-env)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__keygen)
            opts="-q -c -o -h --json --quiet --threads --backend --curve --output --import --mnemonic --path --mnemonic-passphrase-file --mnemonic-passphrase-env --format --kdf --encrypt --passphrase-file --passphrase-env --force --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                --curve)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                -c)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                --output)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                -o)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --import)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --mnemonic)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --path)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --mnemonic-passphrase-file)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --mnemonic-passphrase-env)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --format)
                    COMPREPLY=($(compgen -W "tove keystore" -- "${cur}"))
                    return 0
                    ;;
                --kdf)
                    COMPREPLY=($(compgen -W "scrypt pbkdf2" -- "${cur}"))
                    return 0
                    ;;
                --passphrase-file)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --passphrase-env)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__kzg)
            opts="-q -h --json --quiet --threads --backend --help commit open verify check merge setup help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__kzg__subcmd__check)
            opts="-q -h --index --json --quiet --threads --backend --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --index)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__kzg__subcmd__commit)
            opts="-c -q -h --input --index --no-index --update --part --setup --curve --long-fingerprint --json --quiet --threads --backend --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --input)
                    COMPREPLY=($(compgen -W "file coeffs evals blob" -- "${cur}"))
                    return 0
                    ;;
                --index)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --part)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --setup)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --curve)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                -c)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__kzg__subcmd__help)
            opts="commit open verify check merge setup help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__kzg__subcmd__help__subcmd__check)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__kzg__subcmd__help__subcmd__commit)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__kzg__subcmd__help__subcmd__help)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__kzg__subcmd__help__subcmd__merge)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__kzg__subcmd__help__subcmd__open)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__kzg__subcmd__help__subcmd__setup)
            opts="new contribute check show import export"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__kzg__subcmd__help__subcmd__setup__subcmd__check)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 5 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__kzg__subcmd__help__subcmd__setup__subcmd__contribute)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 5 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__kzg__subcmd__help__subcmd__setup__subcmd__export)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 5 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__kzg__subcmd__help__subcmd__setup__subcmd__import)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 5 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__kzg__subcmd__help__subcmd__setup__subcmd__new)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 5 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__kzg__subcmd__help__subcmd__setup__subcmd__show)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 5 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__kzg__subcmd__help__subcmd__verify)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__kzg__subcmd__merge)
            opts="-c -q -h --index --setup --curve --long-fingerprint --json --quiet --threads --backend --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --index)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --setup)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --curve)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                -c)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__kzg__subcmd__open)
            opts="-o -c -q -h --path --range --sample --challenge --at --input --format --output --commitment --index --no-index --setup --curve --json --quiet --threads --backend --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --path)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --range)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --sample)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --challenge)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --at)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --input)
                    COMPREPLY=($(compgen -W "file coeffs evals blob" -- "${cur}"))
                    return 0
                    ;;
                --format)
                    COMPREPLY=($(compgen -W "json binary precompile" -- "${cur}"))
                    return 0
                    ;;
                --output)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                -o)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --commitment)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --index)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --setup)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --curve)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                -c)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__kzg__subcmd__setup)
            opts="-q -h --json --quiet --threads --backend --help new contribute check show import export help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__kzg__subcmd__setup__subcmd__check)
            opts="-c -q -h --setup --curve --json --quiet --threads --backend --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --setup)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --curve)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                -c)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__kzg__subcmd__setup__subcmd__contribute)
            opts="-c -o -q -h --setup --curve --output --force --json --quiet --threads --backend --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --setup)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --curve)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                -c)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                --output)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                -o)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__kzg__subcmd__setup__subcmd__export)
            opts="-c -o -q -h --setup --curve --format --output --force --json --quiet --threads --backend --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --setup)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --curve)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                -c)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                --format)
                    COMPREPLY=($(compgen -W "c-kzg consensus gnark" -- "${cur}"))
                    return 0
                    ;;
                --output)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                -o)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__kzg__subcmd__setup__subcmd__help)
            opts="new contribute check show import export help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__kzg__subcmd__setup__subcmd__help__subcmd__check)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 5 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__kzg__subcmd__setup__subcmd__help__subcmd__contribute)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 5 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__kzg__subcmd__setup__subcmd__help__subcmd__export)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 5 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__kzg__subcmd__setup__subcmd__help__subcmd__help)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 5 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__kzg__subcmd__setup__subcmd__help__subcmd__import)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 5 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__kzg__subcmd__setup__subcmd__help__subcmd__new)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 5 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__kzg__subcmd__setup__subcmd__help__subcmd__show)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 5 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__kzg__subcmd__setup__subcmd__import)
            opts="-c -o -q -h --curve --size --output --force --json --quiet --threads --backend --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --curve)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                -c)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                --size)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --output)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                -o)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__kzg__subcmd__setup__subcmd__new)
            opts="-c -o -q -h --curve --size --insecure-tau --output --force --json --quiet --threads --backend --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --curve)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                -c)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                --size)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --insecure-tau)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --output)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                -o)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__kzg__subcmd__setup__subcmd__show)
            opts="-c -q -h --setup --curve --json --quiet --threads --backend --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --setup)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --curve)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                -c)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__kzg__subcmd__verify)
            opts="-o -c -q -h --path --range --output --sample --challenge --at --value --setup --curve --json --quiet --threads --backend --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --path)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --range)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --output)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                -o)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --sample)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --challenge)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --at)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --value)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --setup)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --curve)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                -c)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__params)
            opts="-q -h --json --quiet --threads --backend --format --help jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630 cpu check derive search help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                --format)
                    COMPREPLY=($(compgen -W "sage gp" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__params__subcmd__check)
            opts="-q -h --curve-file --json --quiet --threads --backend --help jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --curve-file)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__params__subcmd__cpu)
            opts="-q -h --json --quiet --threads --backend --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__params__subcmd__derive)
            opts="-q -h --seed --inner --ht --hy --trace-case --format --name --json --quiet --threads --backend --help bn bls12 bls24 kss18 bw6 cp8 cp12"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --seed)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --inner)
                    COMPREPLY=($(compgen -W "bls12 bls24" -- "${cur}"))
                    return 0
                    ;;
                --ht)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --hy)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --trace-case)
                    COMPREPLY=($(compgen -W "0 3" -- "${cur}"))
                    return 0
                    ;;
                --format)
                    COMPREPLY=($(compgen -W "sage gp spec" -- "${cur}"))
                    return 0
                    ;;
                --name)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__params__subcmd__help)
            opts="cpu check derive search help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__params__subcmd__help__subcmd__check)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__params__subcmd__help__subcmd__cpu)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__params__subcmd__help__subcmd__derive)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__params__subcmd__help__subcmd__help)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__params__subcmd__help__subcmd__search)
            opts="seeds outer embedded double-odd"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__params__subcmd__help__subcmd__search__subcmd__double__subcmd__odd)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 5 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__params__subcmd__help__subcmd__search__subcmd__embedded)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 5 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__params__subcmd__help__subcmd__search__subcmd__outer)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 5 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__params__subcmd__help__subcmd__search__subcmd__seeds)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 5 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__params__subcmd__search)
            opts="-q -h --json --quiet --threads --backend --help seeds outer embedded double-odd help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__params__subcmd__search__subcmd__double__subcmd__odd)
            opts="-q -h --json --quiet --threads --backend --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__params__subcmd__search__subcmd__embedded)
            opts="-c -q -h --curve --field --max-discriminant --effort --json --quiet --threads --backend --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --curve)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                -c)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                --field)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --max-discriminant)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --effort)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__params__subcmd__search__subcmd__help)
            opts="seeds outer embedded double-odd help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__params__subcmd__search__subcmd__help__subcmd__double__subcmd__odd)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 5 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__params__subcmd__search__subcmd__help__subcmd__embedded)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 5 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__params__subcmd__search__subcmd__help__subcmd__help)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 5 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__params__subcmd__search__subcmd__help__subcmd__outer)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 5 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__params__subcmd__search__subcmd__help__subcmd__seeds)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 5 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__params__subcmd__search__subcmd__outer)
            opts="-q -h --inner --seed --p-bits --hy --max-weight --limit --max-candidates --json --quiet --threads --backend --help bw6 cp8 cp12"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --inner)
                    COMPREPLY=($(compgen -W "bls12 bls24" -- "${cur}"))
                    return 0
                    ;;
                --seed)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --p-bits)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --hy)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --max-weight)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --limit)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --max-candidates)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__params__subcmd__search__subcmd__seeds)
            opts="-q -h --r-bits --p-bits --two-adicity --p-two-adicity --max-weight --limit --max-candidates --json --quiet --threads --backend --help bls12 bls24"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 4 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --r-bits)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --p-bits)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --two-adicity)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --p-two-adicity)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --max-weight)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --limit)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --max-candidates)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__sign)
            opts="-q -k -o -h --json --quiet --threads --backend --key --key-env --passphrase-file --passphrase-env --output --append --format --agent --embed --hash --digest --message-hex --dst --key-group --nonce-seed --context --comment --bind-name --name --time --expires --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                --key)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                -k)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --key-env)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --passphrase-file)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --passphrase-env)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --output)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                -o)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --format)
                    COMPREPLY=($(compgen -W "json hex raw minisign signify ssh" -- "${cur}"))
                    return 0
                    ;;
                --hash)
                    COMPREPLY=($(compgen -W "blake3 blake2s blake2b sha224 sha256 sha384 sha512 sha512224 sha512256 sha3224 sha3256 sha3384 sha3512 none" -- "${cur}"))
                    return 0
                    ;;
                --digest)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --message-hex)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --dst)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --key-group)
                    COMPREPLY=($(compgen -W "g1 g2" -- "${cur}"))
                    return 0
                    ;;
                --nonce-seed)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --context)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --comment)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --name)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --time)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --expires)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        tove__subcmd__verify)
            opts="-q -p -c -s -o -h --json --quiet --threads --backend --public-key --curve --threshold --signers --principal --revoked --at --signed-after --signature --entry --ignore-missing --embedded --hash --digest --message-hex --dst --context --name --output --aggregate --assume-possession --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --threads)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --backend)
                    COMPREPLY=($(compgen -W "portable adx avx2 avx512" -- "${cur}"))
                    return 0
                    ;;
                --public-key)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                -p)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --curve)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                -c)
                    COMPREPLY=($(compgen -W "jq255e jq255s do255e do255s bandersnatch jubjub bn254 bn254n bls12-381 bls12-377 bls12-379 bls12-635 bls24-315 bls24-317 bls24-629 kss18-508 bw6-761 bw6-764 bw6-633 bw6-672 cp8-632 cp12-630" -- "${cur}"))
                    return 0
                    ;;
                --threshold)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --signers)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --principal)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --revoked)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --at)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --signed-after)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --signature)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                -s)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --entry)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --hash)
                    COMPREPLY=($(compgen -W "blake3 blake2s blake2b sha224 sha256 sha384 sha512 sha512224 sha512256 sha3224 sha3256 sha3384 sha3512 none" -- "${cur}"))
                    return 0
                    ;;
                --digest)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --message-hex)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --dst)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --context)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --name)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --output)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                -o)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
    esac
}

if [[ "${BASH_VERSINFO[0]}" -eq 4 && "${BASH_VERSINFO[1]}" -ge 4 || "${BASH_VERSINFO[0]}" -gt 4 ]]; then
    complete -F _tove -o nosort -o bashdefault -o default tove
else
    complete -F _tove -o bashdefault -o default tove
fi
