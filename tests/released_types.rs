//! Every released struct with all its fields, and every released enum with all its variants.
//!
//! The test is that this compiles. If a type must grow, freeze it first: see `runtime::released`.

#![allow(deprecated, unused_variables)]

macro_rules! released {
    ($($($module:ident)::+ { $($types:tt)* })*) => {$(
        const _: fn() = || {
            use $($module)::+::*;
            match_each! { $($types)* }
        };
    )*};
}

macro_rules! match_each {
    () => {};
    ($name:ident: $($variant:ident $(($($item:tt)*))? $({ $($field:tt)* })?)|+, $($rest:tt)*) => {
        let _ = |value| match value {
            $($name::$variant $(($($item)*))? $({ $($field)* })? => {})+
        };
        match_each! { $($rest)* }
    };
    ($name:ident $fields:tt, $($rest:tt)*) => {
        let _ = |$name $fields| ();
        match_each! { $($rest)* }
    };
}

released! {
    linalg::eigen {
        Eigen { values, vectors },
    }
    linalg::rows {
        Rows(_, _),
    }
    linalg::svd {
        Svd { u, values, v },
    }
    linalg {
        Pca { mean, components, variances, total_variance },
    }
    nn::depth {
        Stack { network, gain },
        Initialisation: Xavier | He,
        LayerReading { gradient, signal, flat, dead },
        Probe { depth, width, initialisation, scale, bias, seed },
        Profile { activation, layers },
    }
    nn::digits {
        Evidence { credit, slope, log_odds, blank_log_odds },
        Verdict { label, guess, confidence },
        ImagesError: Ragged | Unpaired { images, labels },
        NoDigit: Faint | Busy,
        Preparation { fit, pen, centre },
        Sketch { strokes },
        Recipe { layers, activation, method, rate, decay, batch, epochs, seed, distort, strokes },
    }
    nn::exercise {
        Exercise { x, y, w1, b1, w2, b2, rate, unit, input },
        Working { a, z, s, p, score_gradient, output_gradient, sum_gradient, hidden_gradient,
            updated },
    }
    nn::perceptron {
        Gate(_),
        Outcome: Converged | Cycles { since },
        Run { unit, target, rate, visits, outcome },
        Visit { row, error, before, after },
        Unit { weights, bias },
        TwoLayers { hidden, output },
    }
    nn::plane {
        DataSet: Xor | Quadrants | Circles | Moons | Spirals | Blobs | Slope | Hills | Blank,
        Goal: Class(_) | Number,
        Point { at, target },
        Diagnosis: Diverging { from, to } | Dead { units, of } | Saturated { units, of } | Plateau {
            since } | Overfitting { lowest, at, now },
        Losses { training, test },
        Encoder { features, goal, axes, target },
        Feature: X1 | X2 | X1X1 | X2X2 | X1X2 | Sin1 | Sin2,
        UnitMap { peak, cells },
        Examples { inputs, targets },
        Fit { loss, quality },
        Trace { before, after, rule, rate, input, target, sums, outputs, prediction, losses, deltas,
            gradients },
        Space { layer, view, points, mesh, boundary },
        View: Plane | Units(_) | Principal | AlongOutput,
    }
    nn::restaurants {
        Encoding: OneHot | Number,
        Restaurant { dishes, price, wine, district, seats, size, popularity },
        Town { training, test },
        Linear { weights, bias },
        Blend { combination, cut },
        Combination: First | Second | Sum | Difference | Product | Ratio,
        Curve: Straight { low, span } | Step { threshold, softness },
        Recipe { food, wine, walkable, noise },
    }
    nn {
        Activation: Sigmoid | Tanh | Relu | Elu | Linear | Step,
        Gradient { weights, biases },
        Loss: CrossEntropy | Squared,
        Output: Sigmoid | Softmax | Linear,
        Score { loss, accuracy },
        Layer { weights, biases, activation },
        Network { layers, output },
        Method: Sgd | Momentum | Adam,
        Scaling { mean, deviation },
        Regularisation { l1, l2, dropout },
        Trainer { network, loss, optimiser, regularisation, pass, random },
    }
    text::classify {
        NaiveBayes { smoothing, counts, totals, texts },
        Collection { classes, vocabulary, training, test, test_texts },
        Example { words, positive },
        LabelError: Empty | OneClass(_) | ManyClasses { count, some } | TooFew { label, count } |
            NoWords | TooManyWords,
        Split { classes, training, test },
        Weighting: Count | Tfidf | TfidfLog,
        Linear { weights, bias },
        LinearClassifier { terms, model, longest, weighting, idf },
        Penalty: L1 | L2,
        Selection: Frequency | Information,
        Tally(_),
        Piece: Known { word, contribution } | Unknown(_) | Between(_),
        Verdict { log_odds, baseline, pieces },
        Worked { vocabulary, bayes, x, unknown },
    }
    text::counts {
        Cosine { dot, lengths, terms, products },
        Excerpt { parts },
        Query(_),
        QueryTerm { term, row, facts, weight },
        Neighbourhood { centre, span },
        Facts { count, row_total, column_total, total, df, documents, smoothing, context_probability
            },
        Weighting: Count | Tf | Tfidf | TfidfSmooth | TfidfLog | Pmi | Ppmi,
    }
    text::exercise {
        Counts { cells, row, column },
        TfIdf { df, idf, weight },
        Pmi { row_total, column_total, total, ratio, pmi },
        Cosine { columns, dot, squared_lengths, cosine },
    }
    text::pipeline {
        Language: Arabic | Danish | Dutch | English | Finnish | French | German | Greek | Hungarian
            | Italian | Norwegian | Portuguese | Romanian | Russian | Spanish | Swedish | Tamil |
            Turkish,
        Token { text, span },
        Stage: Segment | Normalise | Lower | Punctuation | Stop | Stem,
        Pipeline { switches, language, grams },
    }
    embed::brown {
        TooLittleText: Words { classes, words } | Pairs,
        History { words, classes, merges },
        Merge { classes, loss },
        Node { path, children, words },
        Tree { nodes, leaf_of },
    }
    embed::evaluation {
        AnalogySection { name, questions },
        Mistake { section, question, guess },
        Tally { right, asked, listed },
        RatedPair { words, rating },
        Similarity { spearman, coverage },
        Benchmarks { wordsim, simlex, analogies },
    }
    embed::explore {
        Kept { share, k, sample },
        Expression { terms, expected },
        ReadError: Unknown(_) | Incomplete,
        Term { word, sign },
        Method: Tsne { perplexity } | Umap { neighbours },
        Metric: Cosine | Euclidean,
        Space { vectors, metric },
    }
    embed::latent {
        Riddle { word, clues, also },
        Side: Rows | Columns,
        PpmiSettings { window, min_count, dimensions, smoothing, scaled },
        TooFewWords(_),
        Latent { counts, margins, weights, means, svd },
        Method { weighting, smoothing, collection, centred, rank },
        Step: Count | Reweight | Reduce | Use,
    }
    embed::learn {
        Combine: Mean | Sum,
        LearnError: Empty | NoWords { min_count, most } | TooSmall { min_count, words, pairs } |
            Diverged { rate },
        Model: SkipGram | Cbow | Glove,
        Recipe { model, dimensions, window, negatives, sample, min_count, epochs, rate, combine,
            table, seed },
        Table: Input | Output,
        Candidate { word, is_real, score, probability },
        Example { inputs, real, sampled },
        Objective: Softmax | Sampling,
        Sizes { vocabulary, dimensions, context, negatives },
        Tables { input, output },
        Working { share, hidden, candidates, loss, hidden_gradient },
    }
    embed::sentiment {
        MapWord { word, at, leaning },
        EmbeddingClassifier { vocabulary, table, network },
        Shape { words, dimensions, hidden, frozen },
        Classifier { reader, report },
        Detail: Linear { features, nonzero, strongest } | Embedding { learning, coverage },
        Learning { shape, epochs, curve, kept, map },
        Mistake { text, log_odds },
        Reader: Linear(_) | Embedding(_),
        Report { method, classes, texts, tested, detail },
        Tested { confusion, mistakes },
        Checkpoint { epoch, training, validation },
    }
    formats::baskets {
        Baskets { items, baskets },
    }
    formats::classes {
        Classes { names, of_rows },
    }
    formats::collection {
        Work { title, topic, passages, items },
        Collection(_),
    }
    formats::documents {
        Document { name, text },
        Documents(_),
    }
    formats::input {
        ReadError: Empty | Foreign { found, wanted, advice } | TooLarge { limit, unit } | Line {
            line, cause } | Cell { line, column, cause } | Width { line, found, wanted, advice } |
            Layout(_) | Missing(_) | Damaged(_) | Unreadable | InFile { name, cause },
        Question { key, label, options, answer },
    }
    formats::labelled {
        LabelledTexts { texts, classes },
    }
    formats::packed {
        PackError: Foreign | Version(_) | Type { found, wanted } | Damaged,
    }
    formats::points {
        Points { features, columns, label_column, labels },
        Labels: Classes(_) | Numbers(_),
    }
    formats::word2vec {
        Format: Text | Binary | ProjectorVectors | ProjectorLabels,
    }
    formats::word_list {
        WordList: Similarity(_) | Analogies(_),
    }
    protocol::files {
        FileKind: Plane | Points | Images | Network | LabelledTexts | Baskets | Documents | Corpus |
            Vectors | WordList | Selection,
        Errand: Read { kind, names, answers } | WriteVectors(_) | WriteClassifier { file_name },
        Outcome { error, awaits_partner, reading, read, snippet },
        Summary { rows, columns, counts, preview, picture },
    }
    protocol::labs::activations {
        Tab: Collapse | Functions | Depth,
        ActivationsSettings { tab, stack, speed, function, a, probe },
        StackTask { gate, layers, activation, gain, seed, epochs },
        StackSnapshot { task, epoch, stack, score, losses, maps, gap },
    }
    protocol::labs::brown {
        Tab: Tree | Merges,
        BrownSettings { tab, corpus, classes, words, query, prefix, branch, merge, classroom },
        BrownTask { corpus, classes, words, obscenities },
        BrownSnapshot { history, information, adjacency },
        Lexicon { task, vocabulary, counts, obscene },
    }
    protocol::labs::counts {
        GameRound { number, word, turns, candidates, guess, is_right, warmth },
        GameTask { vectors },
        Turn { clue, guesses, place },
        PpmiSnapshot { step, values },
        PpmiTask { corpus, settings },
        Question: Block(_, _) | Cell(_, _) | Entries(_) | Components(_) | Pca | Neighbours(_, _) |
            Map(_) | Search(_) | Occurrences(_),
        Answer: None(_) | Block(_) | Cell(_) | Entries(_, _) | Components(_) | Pca(_) |
            Neighbours(_) | Map(_) | Search(_) | Occurrences(_, _),
        Viewport { first, size },
        Frame { totals, first, labels },
        Blocks { frame, weights, reconstruction },
        CellDetail { at, labels, facts, mean, terms, excerpts },
        Component { index, ends },
        Hit { index, label, cosine, shares_nothing, excerpt },
        Rankings { target, unknown, direct, latent },
        Place { label, at, cluster, topic },
        Cluster { size, terms, examples },
        Map { places, clusters, variance_kept, purity },
        MatrixKind: Textbook | Plays | Summaries | Words | Neighbourhoods | Farms | Own | Baskets,
        CountsTab: Matrix | Idf | Svd | Components | Neighbours | Map | Search | Guess,
        CountsSettings { tab, matrix, table, corpus, text, pairs, text_file, pairs_file, window,
            min_count, weighting, smoothing, rank, centred, scaled, find, side, of, query, clusters,
            guesser, round, clues, guess },
        Textbook { counts, df, documents },
        Input: Table(_) | TypedText(_) | TypedPairs(_) | Collection(_) | Documents(_) | Baskets(_) |
            Corpus(_),
        Source { matrix, input, window, min_count },
        CountsTask { source, weighting, smoothing, centred, rank, scaled },
        Overview { matrix, weighting, centred, window, rows, columns, stored, empty, stride, values,
            unseen, k },
        CountsSnapshot { step, overview },
    }
    protocol::labs::digits {
        Example { label, sketch },
        Tab: Training | Mistakes | Inside | Evidence | Preparation | Teach | Files,
        Names: Numbers | Fashion | Letters | Balanced | ByClass,
        DigitsSettings { tab, model, drawing, preparation, task, names, about, taught, rehearse },
        Data { training, test },
        TrainTask { data, images, recipe },
        TrainSnapshot { training, test, images, outcome },
        Outcome { network, accuracy },
        ExamTask { model, data },
        Marks { accuracy, confusion },
        ExamQuery: Images { cell, skip, take } | Drawings(_),
        ExamAnswer: Images(_, _) | Drawings(_),
        TuneTask { model, data, examples, preparation, rehearse, seed },
        TunePoint { step, examples, test },
        TuneSnapshot { points, outcome },
    }
    protocol::labs::evaluate {
        Side: High | Low,
        EvaluateSettings { shared, classroom, without, lists, vectors, test, side, pair, section },
        ScoreTask { sets, shared_with, has_benchmarks, lists, has_list },
        Scores { vectors, words, dimensions, tests },
        Outcome: Pairs(_, _) | Analogies(_),
        ScoredPair { index, words, rating, cosine, percentiles, is_obscene },
        Section { name, tally, mistakes },
        WrongAnswer { question, guess, is_obscene },
    }
    protocol::labs::features {
        Tab: Compare | Build | Units | Data | Own,
        RestaurantTask { restaurants, one_hot, units, l1, rounds, seed },
        FeaturesSettings { tab, task, recipe, speed, table },
        RestaurantSnapshot { task, round, network, fit, fits },
        TableTask { table, units, l1, rounds, seed },
        Showing { fit, dots },
        TableSnapshot { features, label, rows, linear_weights, network, showings, fits },
    }
    protocol::labs::perceptron {
        Tab: Line | Hidden | Own,
        PerceptronSettings { tab, gate, unit, rate, speed, goal, layers, points, class },
        PointsTask { points, class, rate },
        PointsSnapshot { axes, classes, class, dots, corners, sides, parameters, count, accuracy,
            mistakes },
    }
    protocol::labs::reviews {
        Model: Bayes | Logistic | Embedding,
        Recipe { model, data, size, seed, epochs, ngrams, features, selection, smoothing, weighting,
            penalty, strength, vectors, frozen, words, dimensions, hidden, relu, rate, stopping },
        CurvePoint { line, size, accuracies },
        CurveTask { lines },
        Extrinsic { accuracy, coverage },
        ExtrinsicTask { vectors },
        JuryTask(_),
        Path { features, terms, stops },
        PathStop { strength, training, validation, nonzero, length, weights },
        PathTask(_),
        SplitTask(_),
        TrainTask(_),
        Tab: Classify | Hand | Penalties | Curves | Mistakes,
        ReviewsSettings { tab, recipe, review, mistake, examples, sentence, classroom },
    }
    protocol::labs::text {
        TextTab: Search | Tokens | Vectors | Arrows,
        TextSettings { tab, documents, query, weighting, pipeline, pair, axes },
    }
    protocol::labs::word2vec {
        CompareTask { vectors, extras, analogies },
        Comparison { probe, readings },
        Probe { word, coordinate, classroom },
        Reading { neighbours, ends, coherence },
        Side { dimensions, scores, coherence },
        Checkpoint { epoch, loss, similarity },
        LearnSnapshot { tokens, vocabulary, progress, checkpoints, map, excerpt, scores },
        LearnTask { corpus, recipe, extras, watch },
        Map { words, variance_shown, neighbours, left_out },
        Role: Centre | Context | Outside | Dropped,
        Watch { words, classroom },
        Watched { word, group, trail },
        SlowSnapshot { task, vocabulary, tables, steps, sentence, centre, predicted, example,
            working, losses },
        SlowTask { sentences, model, objective, combine, window, negatives, rate, epochs, seed },
        Tab: Scale | Slowly | Cost | Windows | Counting,
        Word2VecSettings { tab, corpus, recipe, watch, classroom, slow, speed, vocabulary, query,
            coordinate },
        Extras { benchmarks, obscenities },
        Score { value, coverage },
    }
    protocol::labs::words {
        Tab: Near | Map | Analogies | Axes | Odd,
        WordsSettings { vectors, versus, tab, metric, classroom, query, k, inputs, map, hurry,
            picked, pairs, axes, plotted, odd },
        ExploreTask { vectors, has_list },
        Size { words, dimensions },
        Query { metric, classroom, question },
        Question: Complete(_) | Search { text, k, inputs } | Analogies { pairs, inputs } | Axes {
            axes, words } | Odd(_),
        Answer { vectors, query, found, omissions },
        Problem { message, suggestions },
        Rewrite { word, text },
        Found: Completions(_) | Search(_) | Analogies(_) | Axes(_) | Odd(_, _),
        Scored { word, value },
        Chart { words, kept, variance },
        Placed { word, at, height },
        Search { reading, inputs, is_analogy, target, is_zero, results, expected, chart,
            strip_names, strips },
        Expected { word, rank, rank_without_sum },
        Analogies { chart, trials, agreement },
        Trial { words, answer, rank },
        Axes { chart, ends, extremes, cosine },
        Projection: Pca | Tsne | Umap,
        MapSettings { projection, count, only, perplexity, neighbours, iterations, seed },
        MapTask { vectors, classroom, metric, map, query },
        MapSnapshot { projection, words, places, groups, group_names, iteration, kept, variance,
            spot },
        Spot { inputs, neighbours },
    }
    protocol::labs::xor {
        Speed: Auto | Fixed(_) | Max,
        Tab: Network | Hidden | Step | Seeds,
        XorSettings { task, speed, tab, show_test, sharp, point, stage, pass },
        Answer: Spaces(_, _) | Trace(_),
        Command: Seek(_) | Save,
        Outcome { seed, epochs, training, test, field },
        PlaneSnapshot { epoch, network, scene, counts, training, test, curve, timeline, field, maps,
            diagnoses, stopped, altered, stray_edits },
        Query: Spaces | Trace(_),
        Scene { training, test, bounds, encoder, axes, names, range },
        DataPlan { source, count, classes, noise, test, sample, standardise, added, erased },
        Edit { epoch, layer, unit, from, value },
        Model { features, layers, activations, scale, network },
        PlaneTask { data, model, training, seed, edits },
        Source: Toy(_) | Own(_),
        Stop: Never | Solved | Loss | Test,
        SweepTask { run, seeds },
        Training { rate, batch, method, loss, regularisation, epochs, stop, goal },
    }
    protocol::link {
        BadValue { key, value, rule },
    }
    protocol::message {
        Request: Start { name, task } | Retune(_) | Play | Pause | Step | Pace(_) | Command(_) |
            Ask(_) | Pull,
        Reply: Listening | Report(_) | Answer(_) | Made(_) | Refused(_) | Outgrown,
        Report { state, progress, error, snapshot, seconds, memory },
    }
    protocol {
        Artefact { id, kind, name, provenance, size },
        Kind: Vectors | Network | Corpus | Data,
        Module: Start | Networks | Language,
        Progress { label, share },
        State: Ready | Done | Paused | Running | Loading | Failed,
    }
    jobs {
        Flow: Continue | Done,
        JobError(_),
        Made { kind, name, provenance, bytes },
        Next: Now | AfterMs(_) | Never,
    }
    chalknet::course::progress {
        Attempt { prediction, solution },
        Attempts(_),
    }
    chalknet::course {
        Challenge { id, goal, hint, prediction },
        Prediction { question, options, right, because },
        Trial { button, visit },
        Lab { key, part, title, question, challenges },
        Part: Networks | Counts | Predictions,
    }
    chalknet::export {
        Cell: Text(_) | Number(_),
    }
    chalknet::job {
        Finished { outcome, blob, seconds, memory },
        Controls { state, play, pause, step, reset },
        Launch: Prepared | OnPlay | AtOnce | Live,
    }
    chalknet::labs::word2vec {
        TabProps { settings },
    }
    chalknet::plots {
        Axis { label, range, includes, log, ticks },
        Figure { title, axes, equal, marks },
        Frame { edges, window, log },
        Heat { values, x, y, shade, smooth },
        Shade: Signed(_, _) | Field(_, _) | Amount(_, _, _) | Classes,
        Dot { at, label, note, id, ink },
        Form: Line(_) | Paths(_) | Arrow(_) | Area(_) | Rule(_, _) | Dots(_, _) | Bars { tips,
            along, width } | Heat(_),
        Mark { form, name, ink, alpha, size, faint, is_backdrop },
        Shape: Circle | Square | Triangle | Diamond | Wedge | Cross,
        Ink: Text | Muted | Grid | Paper | Accent | Series(_) | Signed(_),
        Reading { pixel, heading, lines, id },
    }
    chalknet::shell::board {
        Posting { state, progress, error, notice, retry, cancel, seconds, memory },
    }
    chalknet::shell::route {
        Route { page, query, visit },
        Framing { present, embed, hide },
    }
    chalknet::shell {
        Screen { title, view, lesson, style },
    }
    chalknet::store::bundle {
        BundleError: Foreign | Newer | Damaged,
    }
    chalknet::store::own {
        Kept { artefact, lab, query, made, blob },
    }
    chalknet::store {
        StoreError: NoData | NotShipped(_) | NotHere(_) | Download { name, cause } | Damaged,
    }
    chalknet::widgets {
        Icon: Chalknet | Play | Pause | Step | Reset | Dice | Plus | Minus | Fit | Down | More |
            Link | Present | Theme | Tick | Close | Save | Load,
        Phase: Down | Drag | Up,
        Pointer { phase, at, dot },
        Neuron { name, note, lit },
    }
}
