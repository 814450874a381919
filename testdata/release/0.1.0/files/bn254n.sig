{
  "format": "tove-signature-1",
  "signatures": [
    {
      "curve": "bn254n",
      "key": "802d2dba36b043e804849c83ffbf855d79b166ae010f243ade0b99577da9586b0a245cc7d001249a9228a61457114ce9361f89f5d0e6288864f874ecce24fd1a",
      "hash": "blake3",
      "signature": "df3c961ef8eba9e1969a881a36ba4fc731d0cbabcc65847baaf5026dc3612720"
    }
  ]
}
