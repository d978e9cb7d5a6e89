# The opening rules, and the names of Renju's openings.

opening-rule =
    { $family ->
       *[free] Free
        [swap] Swap after move 1
        [swap2] Swap2
        [swap3] Swap after move 3
        [pro] Pro
        [long-pro] Long Pro
        [rif] RIF
        [yamaguchi] Yamaguchi
        [soosyrv] Soosyrv-{ $number }
        [tarannikov] Tarannikov
        [taraguchi] Taraguchi-{ $number }
    }
tournament-about-opening =
    { $family ->
       *[swap] One player places the first stone, and the other picks a colour.
        [swap2] One player places three stones. The other picks a colour, or adds two and hands the choice back.
        [swap3] One player places three stones, and the other picks a colour.
        [pro] Black starts in the centre, and plays move 3 outside the central 5×5 square.
        [long-pro] Black starts in the centre, and plays move 3 outside the central 7×7 square.
        [rif] One player opens with three stones, and the other may swap. Black offers two fifth moves, and White keeps one.
        [yamaguchi] One player opens with three stones and says how many fifth moves Black will offer. The other may swap.
        [soosyrv] A swap after three stones. White plays move 4 and declares up to { $number } fifth moves, and a second swap follows.
        [tarannikov] Five moves in ever larger central squares, with a swap after each.
        [taraguchi] Five moves in ever larger central squares, with a swap after each. Black may offer { $number } fifth moves instead.
    }

opening-outside =
    { $side ->
        [1] { $point } is not the centre, where the first stone goes
       *[other] { $point } is outside the central { $side }×{ $side } square
    }
opening-inside = { $point } is inside the central { $side }×{ $side } square
opening-symmetrical = { $point } is symmetrical to { $twin }, which is already offered: turned or mirrored, the five stones make the same shape
opening-already-offered = { $point } is already offered
opening-not-offered = { $point } is not one of the fifth moves offered
opening-out-of-turn = the opening asks for another kind of step
opening-unknown = expected free, swap, swap2, swap3, pro, long-pro, rif, yamaguchi, tarannikov, soosyrv-N or taraguchi-N, with N from 1 to { $most }
opening-needs-renju = { $opening } is an opening rule of Renju, which is played on 15×15
opening-needs-room = { $opening } needs a board of at least { $size }×{ $size }

opening-names =
    .kansei = Kansei (Cold Star)
    .keigetsu = Keigetsu (Valley)
    .sosei = Sosei (Distant Star)
    .kagetsu = Kagetsu (Flower)
    .zangetsu = Zangetsu (Remaining)
    .ugetsu = Ugetsu (Rain)
    .kinsei = Kinsei (Gold Star)
    .shogetsu = Shogetsu (Pine)
    .kyugetsu = Kyugetsu (Hill)
    .shingetsu = Shingetsu (New Moon)
    .zuisei = Zuisei (Lucky Star)
    .sangetsu = Sangetsu (Mountain)
    .yusei = Yusei (Walk)
    .chosei = Chosei (Asteroid)
    .kyogetsu = Kyogetsu (Gorge)
    .kosei = Kosei (Constant)
    .suigetsu = Suigetsu (Water)
    .ryusei = Ryusei (Meteor)
    .ungetsu = Ungetsu (Cloud)
    .hogetsu = Hogetsu (Bay)
    .rangetsu = Rangetsu (Storm)
    .gingetsu = Gingetsu (Silver)
    .myojo = Myojo (Bright Star)
    .shagetsu = Shagetsu (Slant)
    .meigetsu = Meigetsu (Famous Moon)
    .suisei = Suisei (Comet)
