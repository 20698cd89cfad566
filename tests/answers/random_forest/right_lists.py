def draw_bag(subjects, rng):
    names = list(dict.fromkeys(subjects))
    bag = []
    for _ in names:
        name = names[int(rng.random() * len(names))]
        for i in range(len(subjects)):
            if subjects[i] == name:
                bag.append(i)
    return bag


def draw_feature_subsets(n_features, k, n_trees, rng):
    for _ in range(n_trees):
        features = list(range(n_features))
        rng.shuffle(features)
        yield sorted(features[:k])


def forest_predictions(fit, X, y, bags, subsets, X_new):
    trees = []
    for bag, subset in zip(bags, subsets):
        rows = [[X[i][j] for j in sorted(subset)] for i in sorted(bag)]
        trees.append((fit(X=rows, y=[y[i] for i in sorted(bag)]), sorted(subset)))
    return [[tree([[row[j] for j in subset]])[0] for row in X_new] for tree, subset in trees]


def running_forest(predictions):
    return [sum(predictions[: t + 1]) / (t + 1) for t in range(len(predictions))]


def out_of_bag_mse(predictions, y, bags):
    total, count = 0, 0
    for i in range(len(y)):
        votes = [predictions[t][i] for t in range(len(bags)) if i not in set(bags[t])]
        if votes:
            total += (sum(votes) / len(votes) - y[i]) ** 2
            count += 1
    return total / count


def forest_variance(tree_variance, correlation, n_trees):
    return (n_trees + n_trees * (n_trees - 1) * correlation) * tree_variance / n_trees**2
