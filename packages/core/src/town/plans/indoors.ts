// The plans of the rooms behind the doors. site.ts says what the marks stand for.
// The numbers are the places for works, skills or links, in the order in which they come into use.
// A 9 never does, and so is always a window.

export const HOME: string = `
  XXXXXXXXXXXXXXXX
  XXXXXXXXXXXXXXXX
  XXBBBBBBBBBBBXXX
  XXBBWBBBBBWBBXXX
  XXBSS!.e..DDBXXX
  XXB..t___t.*BXXX
  XXB..._k_..oBXXX
  XXB.1.___.++BXXX
  XXB.......++BXXX
  XXBTd..@...oBXXX
  XXBBBBBxBBBBBXXX
  XXXXXXXXXXXXXXXX`;

export const BAKERY: string = `
  XXXXXXXXXXXXXXXX
  XXXXXXXXXXXXXXXX
  XXRRRRRRRRRRRRXX
  XXRRRRRRRRWRWRXX
  XXRO:e:DD!..%RXX
  XXR::::::..o.RXX
  XXR::j:V:.++oRXX
  XXR.......++.RXX
  XXR#d......o.RXX
  XXRO#..@...*TRXX
  XXRRRRRxRRRRRRXX
  XXXXXXXXXXXXXXXX`;

export const WORKSHOP: string = `
  XXXXXXXXXXXXXXXX
  XRRRRRRRRRRRRRRX
  XRRWRRRRRRWRWRRX
  XRO#::e::!.SSSRX
  XR#.:::::V....RX
  XR..3......5..RX
  XR.o...,,...o.RX
  XR...1.,,.2...RX
  XR.4...,,...6.RX
  XR#....@,....ORX
  XRRRRRRxxRRRRRRX
  XXXXXXXXXXXXXXXX`;

export const POST_OFFICE: string = `
  XXXXXXXXXXXXXXXX
  XBBBBBBBBBBBBBXX
  XBBWBBBBBBBWBBXX
  XB#$!..g..!.TBXX
  XB$..........BXX
  XB::::q:V::::BXX
  XB:3:::::::4:BXX
  XB:::1:::2:::BXX
  XB:5:::::::6:BXX
  XB%::::@::::$BXX
  XBBBBBBxBBBBBBXX
  XXXXXXXXXXXXXXXX`;

/** For three works at most, which a hall would dwarf. */
export const CABINET: string = `
  XXXXXXXXXXXXXXXX
  XXRRRRRRRRRRRXXX
  XXRRRRRRRRRRRXXX
  XXRR2RR1RR3RRXXX
  XXR.........RXXX
  XXRa._____.aRXXX
  XXR..__l__V.RXXX
  XXR.._____..RXXX
  XXRT.!.@.!.TRXXX
  XXRRRRRxRRRRRXXX
  XXXXXXXXXXXXXXXX
  XXXXXXXXXXXXXXXX`;

/** Each is open at its sides in rows 3 and 4. */
export const HALLS: readonly string[] = [
  `
    RRRRRRRRRRRRRRRR
    RRRRRRRRRRRRRRRR
    RRR3RR1RR2RR4RRR
    ................
    .______________.
    RT.....__.....TR
    R.....a__a.....R
    R..5...__...6..R
    R......__V.....R
    R%.l.!.@_.!.l.%R
    RRRRRRRxxRRRRRRR
    XXXXXXXXXXXXXXXX`,
  `
    RRRRRRRRRRRRRRRR
    RRRRRRRRRRRRRRRR
    RRR3RR1RR2RR4RRR
    ................
    ................
    Ra...%~~~%....aR
    R.....~&~......R
    R..5..~~~...6..R
    R........V.....R
    RT%.l..@...l.%TR
    RRRRRRRxxRRRRRRR
    XXXXXXXXXXXXXXXX`,
  `
    RRRRRRRRRRRRRRRR
    RRRRRRRRRRRRRRRR
    RRR5RR1RR2RR6RRR
    ................
    ................
    R..RRRRRRRRRR..R
    R..RRRRRRRRRR..R
    R..RR3RRRR4RR..R
    R...________...R
    RTa.___@__V_.aTR
    RRRRRRRxxRRRRRRR
    XXXXXXXXXXXXXXXX`,
  `
    RRRRRRRRRRRRRRRR
    RRRRRRRRRRRRRRRR
    RRR3RR1RR2RR4RRR
    ................
    ................
    RRRRRR.__.RRRRRR
    RRRRRR.__.RRRRRR
    RRR5RR.__.RR6RRR
    R......__V.....R
    RT!.l..@_..l.!TR
    RRRRRRRxxRRRRRRR
    XXXXXXXXXXXXXXXX`,
  `
    RRRRRRRRRRRRRRRR
    RRRRRRRRRRRRRRRR
    RRR2R9R1R9R3RRRR
    ................
    ................
    R!..._____...!RR
    R...._____....RX
    R..5.__4__.6..RX
    RR..._____...RRX
    XRT%a..@.V.%TRXX
    XRRRRRRxRRRRRRXX
    XXXXXXXXXXXXXXXX`,
];
