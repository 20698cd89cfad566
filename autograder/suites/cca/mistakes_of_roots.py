import numpy as np

from mlex.author import mistake, model_answer

right = model_answer(__file__)


@mistake("inverse_square_root")
def root_of_each_entry(C):
    """The power −1/2 was taken of each entry.

    That is right only on the diagonal of a diagonal matrix. A matrix power acts on the eigenvalues.
    """
    return C**-0.5


@mistake("inverse_square_root")
def root_not_inverted(C):
    """This is the square root of C, and not its inverse.

    R must undo the stretching of C: half of it from each side.
    """
    return np.linalg.inv(right.inverse_square_root(C))


@mistake("inverse_square_root")
def inverse_not_rooted(C):
    """This is the inverse of C, with no square root.

    R appears twice in R @ C @ R, so each copy must undo only half.
    """
    return np.linalg.inv(C)


@mistake("inverse_square_root")
def not_rotated_back(C):
    """The scaled eigenvectors were not rotated back.

    They do whiten, but they are not a symmetric matrix. A function of C keeps its eigenvectors on
    both sides.
    """
    values, vectors = np.linalg.eigh(C)
    return vectors / np.sqrt(values)


@mistake("inverse_square_root")
def eigenvectors_taken_for_rows(C):
    """The matrix of eigenvectors and its transpose have changed places.

    np.linalg.eigh gives the eigenvectors as columns.
    """
    values, vectors = np.linalg.eigh(C)
    return (vectors.T / np.sqrt(values)) @ vectors


@mistake("inverse_square_root")
def eigenvectors_not_orthogonal(C):
    """It goes wrong only where C has a repeated eigenvalue.

    np.linalg.eig then need not give perpendicular eigenvectors, so their transpose is not their
    inverse. For a symmetric matrix use eigh, which always does.
    """
    values, vectors = np.linalg.eig(C)
    return ((vectors / np.sqrt(values)) @ vectors.T).real


@mistake("inverse_square_root")
def epsilon_added_to_eigenvalues(C):
    """A small number was added to every eigenvalue.

    For a matrix in small units it is not small. The eigenvalues are positive already.
    """
    return right.inverse_square_root(C + 1e-8 * np.eye(len(C)))
