{
  "format": "tove-signature-1",
  "signatures": [
    {
      "curve": "bls12-379",
      "key": "a0a8044ed9dfa5196eb2a4860173da86e94ba40d9d2074127ca589d5d6b5104dde9bca424332941e2b3f60175c7ca95603e61d8fb50c59310842cc0df7cad8609550de7da84da96ff19c44e0ca365bdf3bd9a6df44b4e385a02be9e714da4aa1",
      "hash": "blake3",
      "signature": "a33ce34e24da4c8f910213422703998d75e87974aab12a66931d4df748bae7cd4dac207591d8f534fbb50ea1d50b47d9"
    }
  ]
}
