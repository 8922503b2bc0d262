// The plans of the rooms behind the doors. site.ts and scenery.ts say what the marks stand for.
// The numbers are the places for works, skills or links, in the order in which they come into use.

export const HOME: string = `
  XXXXXXXXXXXXXXXX
  XXXXXXXXXXXXXXXX
  XXBBBBBBBBBBBXXX
  XXBBWBBBBBWBBXXX
  XXBSS!.e..DDBXXX
  XXB..t___t..BXXX
  XXB1._k__...BXXX
  XXB..____.++BXXX
  XXBT......++BXXX
  XXBO*..@.d.OBXXX
  XXBBBBBxBBBBBXXX
  XXXXXXXXXXXXXXXX`;

export const BAKERY: string = `
  XXXXXXXXXXXXXXXX
  XXXXXXXXXXXXXXXX
  XXRRRRRRRRRRRRXX
  XXRRRRRRRWRRWRXX
  XXRO:e:DD.!.%RXX
  XXRd::::V..o.RXX
  XXR.q.:::.++oRXX
  XXR.......++.RXX
  XXR##.,,,..o.RXX
  XXRO#.,@,..*TRXX
  XXRRRRRxRRRRRRXX
  XXXXXXXXXXXXXXXX`;

export const WORKSHOP: string = `
  XXXXXXXXXXXXXXXX
  XRRRRRRRRRRRRRRX
  XRRWRRRRRRRRWRRX
  XRO!:e:..j..SSRX
  XR#.:::V......RX
  XR.3...,,..1..RX
  XR.....,,.....RX
  XR..2..,,..4.ORX
  XR.....,,.....RX
  XR#.5..@,..6.%RX
  XRRRRRRxxRRRRRRX
  XXXXXXXXXXXXXXXX`;

export const POST_OFFICE: string = `
  XXXXXXXXXXXXXXXX
  XBBBBBBBBBBBBBXX
  XBBWBBBBBBBWBBXX
  XB#$!..g..!.TBXX
  XB$..q..V....BXX
  XB:::::::::::BXX
  XB::3::_::1::BXX
  XB:::::_:::::BXX
  XB:5:2:_:4:6:BXX
  XB%::::@::::%BXX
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
  XXR..__l__..RXXX
  XXR!._____V!RXXX
  XXR.........RXXX
  XXRT%..@..%TRXXX
  XXRRRRRxRRRRRXXX
  XXXXXXXXXXXXXXXX`;

/** Each is open at its sides in rows 3 and 4. */
export const HALLS: readonly string[] = [
  `
    RRRRRRRRRRRRRRRR
    RRRRRRRRRRRRRRRR
    RRR3RR1RR2RR4RRR
    ................
    ................
    RT.....__.....TR
    R......__......R
    R..5...__...6..R
    R.....V__......R
    R%.l..!@_!..l.aR
    RRRRRRRxxRRRRRRR
    XXXXXXXXXXXXXXXX`,
  `
    RRRRRRRRRRRRRRRR
    RRRRRRRRRRRRRRRR
    RRR1R9R2RR9R3RRR
    ................
    ................
    Ra....~~~~....aR
    R.....~&~~.....R
    R..4..~~~~..5..R
    R.........V....R
    RT%.l..@...6..TR
    RRRRRRRxxRRRRRRR
    XXXXXXXXXXXXXXXX`,
  `
    RRRRRRRRRRRRRRRR
    RRRRRRRRRRRRRRRR
    RR9R1RR9RR2RR6RR
    ................
    ................
    R!..RRRRRRRR..%R
    R...RRRRRRRR...R
    R...R3RRRR4R...R
    R.V.________.5.R
    RT..___@____...R
    RRRRRRRxxRRRRRRR
    XXXXXXXXXXXXXXXX`,
  `
    RRRRRRRRRRRRRRRR
    RRRRRRRRRRRRRRRR
    RRR5RR1RR2R9R6RR
    ................
    ................
    RRRRRR....RRRRRR
    RRRRRR.__.RRRRRR
    RR3R9R.__.R9R4RR
    R......__V.....R
    R%.l.a.@_.a.l.TR
    RRRRRRRxxRRRRRRR
    XXXXXXXXXXXXXXXX`,
  `
    RRRRRRRRRRRRRRRR
    RRRRRRRRRRRRRRRR
    RR4RR1R9R2RR3R9R
    ................
    ................
    RR!.________.!RR
    XR..________..RX
    XRT._5_&_l_6..RX
    XRR.________VRRX
    XXR%...@....TRXX
    XXRRRRRxxRRRRRXX
    XXXXXXXXXXXXXXXX`,
];
