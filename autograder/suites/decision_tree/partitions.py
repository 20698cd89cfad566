"""Reads a tree as the boxes that it cuts, and finds the node at which two trees part."""

import numpy as np

from mlex.author import show

SPLIT_KEYS = ("feature", "threshold", "left", "right")


def compare_trees(lab, cases):
    """Any tree with the expected boxes and labels is right, whatever else its nodes hold."""
    expected = [lab.reference("grow_tree", *case) for case in cases]
    differences = []
    for case, wanted in zip(cases, expected):
        X, _, max_depth, _ = case
        tree = lab.call(*case)
        plain = _read(lab, tree, "tree", X.shape[1])
        is_right = _same_boxes(plain, wanted, X.shape[1])
        # A right tree is compared too, so that no mistake is named which this case rules out.
        lab.compare(*case, expected=tree if is_right else wanted)
        if not is_right:
            differences.append((case, next(_differences(plain, wanted, "tree", max_depth))))
    for case, (text, mistake) in differences:
        # The report shows the arguments of the last call.
        lab.call(*case)
        lab.fail(text, mistake)


def _read(lab, node, place, n_features):
    """The tree with nothing but the stated keys, or the check ends."""
    if not isinstance(node, dict):
        lab.fail(f"Every node is a dict, even a leaf, but {place} is {show(node)}.")
    if all(node.get(key) is not None for key in SPLIT_KEYS):
        feature = float(lab.array(node["feature"], f"{place}['feature']"))
        if feature not in range(n_features):
            lab.fail(f"{place}['feature'] is {feature:g}, which is no column of X.")
        return {
            "feature": int(feature),
            "threshold": float(lab.array(node["threshold"], f"{place}['threshold']")),
            "left": _read(lab, node["left"], f"{place}['left']", n_features),
            "right": _read(lab, node["right"], f"{place}['right']", n_features),
        }
    if node.get("label") is None:
        filled = [key for key, value in node.items() if value is not None]
        lab.fail(f"A node needs 'label' or all of {SPLIT_KEYS}, but {place} has {show(filled)}.")
    return {"label": float(lab.array(node["label"], f"{place}['label']"))}


def _boxes(node, low, high):
    """Each leaf as one vector: its label, its lower bounds and its upper bounds."""
    if "label" in node:
        return [np.r_[node["label"], low, high]]
    cut = np.arange(len(low)) == node["feature"]
    left = _boxes(node["left"], low, np.where(cut, node["threshold"], high))
    return left + _boxes(node["right"], np.where(cut, node["threshold"], low), high)


def _same_boxes(tree, wanted, n_features):
    far = np.full(n_features, np.inf)
    yours, right = (np.array(_boxes(root, -far, far)) for root in (tree, wanted))
    matches = _close(yours[:, None], right[None]).all(axis=2)
    return len(yours) == len(right) and matches.any(axis=0).all()


def _close(a, b):
    return np.isclose(a, b, rtol=1e-6, atol=1e-9)


def _differences(node, wanted, place, levels_left):
    """Yield (text, mistake). Both trees agree above the node, so it holds the same rows in each."""
    text = f"{place} is {_describe(node)}, and should be {_describe(wanted)}."
    if "label" in node and "label" in wanted:
        if not _close(node["label"], wanted["label"]):
            yield text, "leaf_label_wrong"
    elif "label" in node:
        yield text, "stops_too_early"
    elif "label" in wanted:
        yield text, "splits_a_finished_node" if levels_left else "grows_too_deep"
    elif node["feature"] != wanted["feature"] or not _close(node["threshold"], wanted["threshold"]):
        yield text, "not_the_best_split"
    else:
        for side in ("left", "right"):
            yield from _differences(node[side], wanted[side], f"{place}[{side!r}]", levels_left - 1)


def _describe(node):
    if "label" in node:
        return f"a leaf with label {node['label']:g}"
    return f"a split of feature {node['feature']} at {node['threshold']:.7g}"
