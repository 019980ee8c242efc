if (a / 2n) /é/g.test(`${null}😀`, class { #b = true }, "c") // d
