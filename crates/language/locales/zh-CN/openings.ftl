opening-rule =
    { $family ->
       *[free] 自由开局
        [swap] 一手交换
        [swap2] Swap2
        [swap3] 三手交换
        [pro] Pro
        [long-pro] Long Pro
        [rif] RIF（五手两打）
        [yamaguchi] 山口
        [soosyrv] 索索夫-{ $number }
        [tarannikov] 塔拉尼科夫
        [taraguchi] 塔拉山口-{ $number }
    }
tournament-about-opening =
    { $family ->
       *[swap] 一方先下第一手，另一方选择执黑或执白。
        [swap2] 一方先摆三子；另一方选择执黑或执白，也可再摆两子，交回对方选择。
        [swap3] 一方先摆三子，另一方选择执黑或执白。
        [pro] 黑方第 1 手下在天元，第 3 手须下在中央 5×5 之外。
        [long-pro] 黑方第 1 手下在天元，第 3 手须下在中央 7×7 之外。
        [rif] 一方指定开局，另一方可三手交换。黑方第 5 手给出两个打点，由白方留下一个。
        [yamaguchi] 一方指定开局并声明第 5 手的打点数，另一方可三手交换。
        [soosyrv] 三手可交换。白方下第 4 手并声明打点数（至多 { $number } 个），之后可再交换。
        [tarannikov] 前五手依次下在逐渐扩大的中央区域内，每手之后都可交换。
        [taraguchi] 前五手依次下在逐渐扩大的中央区域内，每手之后都可交换。黑方第 5 手也可改为给出 { $number } 个打点。
    }

opening-outside =
    { $side ->
        [1] { $point } 不是天元，第一手须下在天元
       *[other] { $point } 在中央 { $side }×{ $side } 之外
    }
opening-inside = { $point } 在中央 { $side }×{ $side } 之内
opening-symmetrical = { $point } 与已给出的打点 { $twin } 对称：旋转或翻转后，五子棋形相同
opening-already-offered = { $point } 已经是打点
opening-not-offered = { $point } 不是黑方给出的打点
opening-out-of-turn = 按开局规则，现在不能这样走
opening-unknown = 应为 free、swap、swap2、swap3、pro、long-pro、rif、yamaguchi、tarannikov、soosyrv-N 或 taraguchi-N，N 为 1 到 { $most }
opening-needs-renju = { $opening }是连珠的开局规则，须用连珠规则和 15×15 棋盘
opening-needs-room = { $opening } 至少需要 { $size }×{ $size } 的棋盘

opening-names =
    .kansei = 寒星
    .keigetsu = 溪月
    .sosei = 疏星
    .kagetsu = 花月
    .zangetsu = 残月
    .ugetsu = 雨月
    .kinsei = 金星
    .shogetsu = 松月
    .kyugetsu = 丘月
    .shingetsu = 新月
    .zuisei = 瑞星
    .sangetsu = 山月
    .yusei = 游星
    .chosei = 长星
    .kyogetsu = 峡月
    .kosei = 恒星
    .suigetsu = 水月
    .ryusei = 流星
    .ungetsu = 云月
    .hogetsu = 浦月
    .rangetsu = 岚月
    .gingetsu = 银月
    .myojo = 明星
    .shagetsu = 斜月
    .meigetsu = 名月
    .suisei = 彗星
